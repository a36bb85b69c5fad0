-- Fits Neovim's LSP client to a server that sits in every buffer, but owns only tdx files.
local actions = require('tdx.actions')
local buffers = require('tdx.buffers')
local completion = require('tdx.completion')
local diagnostics = require('tdx.diagnostics')
local documents = require('tdx.documents')
local edits = require('tdx.edits')
local report = require('tdx.report')
local transforms = require('tdx.transforms')
local windows = require('tdx.windows')

local M = {}

---@type table<string, lsp.Handler>
M.handlers = {
  ['textDocument/publishDiagnostics'] = diagnostics.on_publish,
  ['workspace/applyEdit'] = edits.on_apply_edit,
  ['window/showDocument'] = windows.on_show_document,
}

---Outside tdx buffers the server claims code actions alone, so that Neovim and the user's LspAttach
---handlers leave `K`, 'omnifunc', formatting and folding as they are.
---@param client vim.lsp.Client
local function confine_features(client)
  local on_attach, supports_method = client.on_attach, client.supports_method
  local attaching ---@type integer?

  ---@param buf integer
  function client:on_attach(buf)
    attaching = buf
    buffers.on_attach(self, buf)
    on_attach(self, buf)
    attaching = nil
  end

  ---@param method string
  ---@param buf? integer
  ---@return boolean
  function client:supports_method(method, buf)
    -- Neovim names no buffer when it asks on behalf of the one being attached.
    buf = type(buf) == 'number' and buf or attaching
    local tdx_only = type(method) == 'string'
      and vim.startswith(method, 'textDocument/')
      and method ~= 'textDocument/codeAction'
    if tdx_only and buf and vim.api.nvim_buf_is_valid(buf) and vim.bo[buf].filetype ~= 'tdx' then
      return false
    end
    return supports_method(self, method, buf)
  end
end

---Makes each request see the latest text, under the URI that the server knows it by.
---@param client vim.lsp.Client
local function route_requests(client)
  local request = client.request

  ---@param method string
  ---@param params? table
  ---@param handler? lsp.Handler
  ---@param buf? integer
  ---@return boolean sent
  ---@return integer? id
  function client:request(method, params, handler, buf)
    local doc = documents.get((buf or 0) == 0 and vim.api.nvim_get_current_buf() or assert(buf))
    if doc and params and params.textDocument then
      params = vim.tbl_extend('force', params, { textDocument = { uri = doc.uri } })
      if method == 'textDocument/codeAction' and handler then
        method, params, handler = actions.route(doc, params, handler)
      elseif method == 'textDocument/completion' and handler then
        handler = completion.keep_whole(handler)
      end
    end
    return request(self, method, params, handler, buf)
  end
end

---@param client vim.lsp.Client
function M.install(client)
  -- The documents and actions modules do these jobs in Neovim's place.
  client.server_capabilities.textDocumentSync = { openClose = false, change = 0 }
  client.server_capabilities.codeActionProvider = true
  client.commands[actions.COMMAND] = actions.run
  client.commands['tdx.server.finish'] = function(command, context)
    report.guard(transforms.finish, documents.get(context.bufnr), command.arguments[1])
  end
  -- The lens with a transform's state has no command.
  client.commands[''] = function()
    vim.lsp.buf.hover()
  end
  confine_features(client)
  route_requests(client)
end

return M
