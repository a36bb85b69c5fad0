-- The 'inccommand' preview. Neovim undoes these changes itself, and tells no server of them.
local position = require('tdx.position')
local transforms = require('tdx.transforms')

local M = {}

-- Typing waits for the preview, so a slow one is dropped.
local TIMEOUT_MS = 500

---@param target tdx.Target
---@param transform string
---@param guesses boolean
---@param namespace integer
function M.show(target, transform, guesses, namespace)
  local buf = target.doc.buf
  local argument = { transform = transform, guesses = guesses, preview = true }
  local result = transforms.ask(target, 'edit', argument, TIMEOUT_MS)

  -- Lines below the window may scroll into it, when the rule joins lines.
  local top, bottom = vim.fn.line('w0') - 1, vim.fn.line('w$') + 10 * vim.o.lines
  local visible = vim.tbl_filter(function(edit)
    return edit.range['end'].line >= top and edit.range.start.line <= bottom
  end, result.edits)

  for _, left in ipairs(result.left) do
    local note = { { ' ' .. left.status, 'DiagnosticInfo' } }
    vim.api.nvim_buf_set_extmark(buf, namespace, left.range.start.line, 0, { virt_text = note })
  end
  for _, edit in ipairs(visible) do
    local row, col = position.to_byte(buf, edit.range.start)
    local end_row, end_col = position.to_byte(buf, edit.range['end'])
    vim.api.nvim_buf_set_extmark(buf, namespace, row, col, {
      end_row = end_row,
      end_col = end_col,
      hl_group = 'Substitute',
      right_gravity = false,
      end_right_gravity = true,
    })
  end
  vim.lsp.util.apply_text_edits(visible, buf, 'utf-16')
end

return M
