-- The places that the server points out after a second hand edit of one kind.
local client = require('tdx.client')
local position = require('tdx.position')

local M = {}

local namespace = vim.api.nvim_create_namespace('tdx.suggestions')

---Shows the new text faintly after each suggested line, and counts them in b:tdx_suggestions.
---@param buf integer
---@param diagnostics lsp.Diagnostic[]
function M.show(buf, diagnostics)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  vim.api.nvim_set_hl(0, 'tdxSuggestion', { link = 'Comment', default = true })
  local count = 0
  for _, diagnostic in ipairs(diagnostics) do
    local row = diagnostic.range.start.line
    if diagnostic.code == 'repeat' and row < vim.api.nvim_buf_line_count(buf) then
      count = count + 1
      local text = { { ' → ' .. diagnostic.data, 'tdxSuggestion' } }
      vim.api.nvim_buf_set_extmark(buf, namespace, row, 0, { virt_text = text })
    end
  end
  vim.b[buf].tdx_suggestions = count > 0 and count or nil
end

---Accepts all the suggested places, or the next one, and then goes to the one after it.
---@param all boolean
function M.accept(all)
  local doc = client.document(vim.api.nvim_get_current_buf())
  local cursor = position.from_byte(0, vim.fn.line('.') - 1, 0)
  local next = client.command(doc, 'accept', { position = cursor, all = all }).next
  if next then
    local row, byte = position.to_byte(0, next)
    vim.api.nvim_win_set_cursor(0, { row + 1, byte })
  end
end

return M
