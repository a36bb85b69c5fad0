-- Starts the server, attaches buffers to it and calls its commands.
local documents = require('tdx.documents')
local options = require('tdx.options')
local project = require('tdx.project')
local report = require('tdx.report')

local M = {}

local NOT_STARTED = 'the server did not start; see :checkhealth tdx'
local START_TIMEOUT_MS = 10 * 1000
-- CTRL-C ends the wait sooner.
local COMMAND_TIMEOUT_MS = 10 * 60 * 1000

-- A server that crashed, was stopped or is missing is tried again only when the user asks.
local tried_to_start = false

---@return vim.lsp.Client?
function M.running()
  return vim.iter(vim.lsp.get_clients({ name = 'tdx', _uninitialized = true })):find(function(client)
    return not client:is_stopped()
  end)
end

---Says how to get the binary, if it is missing.
---@return string?
function M.missing_program()
  local cmd = vim.lsp.config.tdx.cmd
  if type(cmd) == 'table' and vim.fn.executable(cmd[1]) == 0 then
    return ('cannot run "%s". Run `make install` in the tdx repository, or see :help tdx-install'):format(
      cmd[1]
    )
  end
end

---Reports whether the buffer should be attached without being asked for.
---@param buf integer
---@return boolean
function M.wants(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or vim.bo[buf].buftype ~= '' or vim.bo[buf].binary then
    return false
  end
  local chosen = options.get()
  if vim.api.nvim_buf_get_offset(buf, vim.api.nvim_buf_line_count(buf)) > chosen.max_bytes then
    return false
  end
  return vim.bo[buf].filetype == 'tdx' or not chosen.attach or chosen.attach(buf)
end

---@param buf integer
---@return vim.lsp.Client
local function attach(buf)
  local client = M.running()
  if client then
    vim.lsp.buf_attach_client(buf, client.id)
    return client
  end
  tried_to_start = true
  local missing = M.missing_program()
  if missing then
    report.fail(missing)
  end
  local config = vim.tbl_extend('force', vim.lsp.config.tdx, {})
  config.root_dir = project.of(buf)
  vim.lsp.start(config, { bufnr = buf, reuse_client = config.reuse_client })
  local started = M.running() or report.fail(NOT_STARTED) ---@type vim.lsp.Client
  for _, other in ipairs(vim.api.nvim_list_bufs()) do
    if vim.bo[other].filetype == 'tdx' and M.wants(other) then
      vim.lsp.buf_attach_client(other, started.id)
    end
  end
  return started
end

---@param buf integer
function M.auto_attach(buf)
  if not M.wants(buf) then
    return
  end
  if M.running() or not tried_to_start then
    report.guard(attach, buf)
  end
end

---Returns the buffer's document, first starting the server and attaching the buffer if need be.
---@param buf integer
---@return tdx.Document
function M.document(buf)
  local doc = documents.get(buf)
  if doc and not doc.client:is_stopped() then
    return doc
  end
  if not vim.api.nvim_buf_is_loaded(buf) then
    report.fail('the buffer has been closed')
  end
  local client = attach(buf)
  vim.wait(START_TIMEOUT_MS, function()
    return client.initialized or client:is_stopped()
  end, 1)
  if not client.initialized then
    report.fail(NOT_STARTED)
  end
  return documents.open(client, buf)
end

---Sends a request and waits for its result, so that macros and :global see each step finished.
---@param doc tdx.Document
---@param method string
---@param params table
---@param timeout_ms? integer
---@return any
function M.request(doc, method, params, timeout_ms)
  local client, reply = doc.client, nil
  local _, id = client:request(method, params, function(err, result)
    reply = { err = err, result = result }
  end, doc.buf)
  vim.wait(timeout_ms or COMMAND_TIMEOUT_MS, function()
    return reply ~= nil or client:is_stopped()
  end)
  if not reply then
    if id and not client:is_stopped() then
      client:cancel_request(id)
    end
    return report.fail(client:is_stopped() and 'the server stopped; try again' or 'cancelled')
  end
  return reply.err and report.fail(reply.err.message) or reply.result
end

---Calls a command from docs/protocol.md.
---@param doc tdx.Document
---@param name string
---@param argument? table the document's URI is added
---@param timeout_ms? integer
---@return any
function M.command(doc, name, argument, timeout_ms)
  local arguments = { vim.tbl_extend('keep', argument or {}, { uri = doc.uri }) }
  return M.request(
    doc,
    'workspace/executeCommand',
    { command = 'tdx.server.' .. name, arguments = arguments },
    timeout_ms
  )
end

return M
