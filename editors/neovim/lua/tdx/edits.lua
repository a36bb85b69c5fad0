-- Applies the server's edits: all of them, or none if a buffer has changed since they were made.
local client = require('tdx.client')
local documents = require('tdx.documents')
local report = require('tdx.report')

local M = {}

---@param doc tdx.Document?
---@param version integer
function M.check_version(doc, version)
  if not doc or documents.get(doc.buf) ~= doc or doc.version ~= version then
    report.fail('the text changed in the meantime, so nothing was done; try again')
  end
end

---@param buf integer
local function check_modifiable(buf)
  if not vim.bo[buf].modifiable then
    report.fail("cannot change the buffer: 'modifiable' is off")
  end
end

---@param buf integer
---@param text_edits lsp.TextEdit[]
function M.apply(buf, text_edits)
  check_modifiable(buf)
  vim.lsp.util.apply_text_edits(text_edits, buf, 'utf-16')
  documents.flush()
end

---@param uri string
---@return integer buf
local function load(uri)
  local doc = documents.find(uri)
  if doc then
    return doc.buf
  end
  local buf = vim.uri_to_bufnr(uri)
  vim.fn.bufload(buf)
  return client.document(buf).buf
end

---@param buf integer
---@param text_edits lsp.TextEdit[]
local function apply_elsewhere(buf, text_edits)
  -- An example added to a tdx file that is out of sight would otherwise stay unsaved, and unnoticed.
  local save = vim.bo[buf].filetype == 'tdx'
    and vim.bo[buf].buftype == ''
    and vim.api.nvim_buf_get_name(buf) ~= ''
    and not vim.bo[buf].modified
    and #vim.fn.win_findbuf(buf) == 0
  M.apply(buf, text_edits)
  vim.api.nvim_buf_call(buf, function()
    -- Ends the undo step, which keys typed in another buffer do not.
    vim.bo.undolevels = vim.bo.undolevels
    local name = vim.fn.expand('%:~:.')
    if save and not pcall(vim.cmd.write, { mods = { silent = true } }) then
      vim.bo.buflisted = true
      report.say(('cannot save %s; its buffer has the new example'):format(name), vim.log.levels.WARN)
    elseif vim.bo.filetype == 'tdx' and vim.bo.modified then
      report.say(('the new example is in %s, which is not saved yet'):format(name))
    end
  end)
end

---@param edit lsp.WorkspaceEdit
function M.apply_workspace_edit(edit)
  local changes = edit.documentChanges or {} --[[@as lsp.TextDocumentEdit[] ]]
  local bufs = {} ---@type integer[]
  for i, change in ipairs(changes) do
    local version = change.textDocument.version
    if type(version) == 'number' then
      M.check_version(documents.find(change.textDocument.uri), version)
    end
    bufs[i] = load(change.textDocument.uri)
    check_modifiable(bufs[i])
  end
  for i, change in ipairs(changes) do
    local apply = bufs[i] == vim.api.nvim_get_current_buf() and M.apply or apply_elsewhere
    apply(bufs[i], change.edits)
  end
end

---@param _ lsp.ResponseError?
---@param params lsp.ApplyWorkspaceEditParams
---@return lsp.ApplyWorkspaceEditResult
function M.on_apply_edit(_, params)
  local applied = false
  report.guard(function()
    M.apply_workspace_edit(params.edit)
    applied = true
  end)
  return { applied = applied }
end

return M
