-- The windows that the plugin opens.
local client = require('tdx.client')
local documents = require('tdx.documents')
local position = require('tdx.position')

local M = {}

local WIDE_ENOUGH_TO_SPLIT = 100

---Shows a file beside the current window, with the cursor at the position.
---@param uri string
---@param at? lsp.Position
---@return integer buf
function M.open_beside(uri, at)
  local doc = documents.find(uri)
  local buf = doc and doc.buf or vim.uri_to_bufnr(uri)
  vim.fn.bufload(buf)
  vim.bo[buf].buflisted = true
  local win = vim.fn.bufwinid(buf)
  if win == -1 then
    local wide = vim.api.nvim_win_get_width(0) >= WIDE_ENOUGH_TO_SPLIT
    win = vim.api.nvim_open_win(buf, false, { split = wide and 'right' or 'below' })
  end
  vim.api.nvim_set_current_win(win)
  if at then
    local row, byte = position.to_byte(buf, at)
    vim.api.nvim_win_set_cursor(win, { math.min(row + 1, vim.fn.line('$')), byte })
  end
  return buf
end

---Makes a buffer one that can be closed with no questions, until it is given another name.
---@param buf integer
local function make_scratch(buf)
  vim.bo[buf].buftype, vim.bo[buf].buflisted = 'nofile', false
  vim.api.nvim_create_autocmd('BufFilePre', {
    buffer = buf,
    once = true,
    callback = function()
      vim.bo[buf].buftype, vim.bo[buf].buflisted = '', true
    end,
  })
end

---Opens the file from `teach`, ready for the first output to be typed.
---@param uri string
---@param at lsp.Position
function M.open_draft(uri, at)
  local buf = vim.uri_to_bufnr(uri)
  vim.bo[buf].swapfile = false
  M.open_beside(uri, at)
  make_scratch(buf)
  client.document(buf)
  vim.cmd.startinsert({ bang = true })
end

---@param _ lsp.ResponseError?
---@param params lsp.ShowDocumentParams
---@return lsp.ShowDocumentResult
function M.on_show_document(_, params)
  M.open_beside(params.uri, params.selection and params.selection.start)
  return { success = true }
end

---@param markdown string
function M.float(markdown)
  vim.lsp.util.open_floating_preview(
    vim.split(markdown, '\n'),
    'markdown',
    { focus_id = 'tdx', border = vim.o.winborder == '' and 'rounded' or nil }
  )
end

return M
