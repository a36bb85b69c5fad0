-- Messages to the user, and the one way in which an operation gives up.
local M = {}

---@param text string
---@param level? integer
function M.say(text, level)
  vim.notify('tdx: ' .. text, level or vim.log.levels.INFO)
end

---Abandons the current operation. The enclosing `guard` shows the sentence.
---@param text string
---@return any # it never returns
function M.fail(text)
  error({ tdx = text })
end

---Runs an operation that the user asked for. A fault in the plugin itself still raises an error.
---@param operation function
---@param ... any
function M.guard(operation, ...)
  local ok, err = pcall(operation, ...)
  if ok then
    return
  end
  if type(err) ~= 'table' or not err.tdx then
    error(err, 0)
  end
  M.say(err.tdx, vim.log.levels.WARN)
end

---As `guard`, but first clears Neovim's own menu, below which a message would need a key press.
---@param operation function
---@param ... any
function M.after_menu(operation, ...)
  vim.cmd.redraw()
  M.guard(operation, ...)
end

return M
