-- The only conversions between Neovim's byte columns and the server's UTF-16 ones. Rows count from 0.
local M = {}

---@param buf integer
---@param row integer
---@return string
local function line_at(buf, row)
  return vim.api.nvim_buf_get_lines(buf, row, row + 1, false)[1] or ''
end

---@param buf integer
---@param row integer
---@param byte integer clamped to the line's length
---@return lsp.Position
function M.from_byte(buf, row, byte)
  return { line = row, character = vim.str_utfindex(line_at(buf, row), 'utf-16', byte, false) }
end

---@param buf integer
---@param position lsp.Position
---@return integer row
---@return integer byte
function M.to_byte(buf, position)
  return position.line, vim.str_byteindex(line_at(buf, position.line), 'utf-16', position.character, false)
end

return M
