local M = {}

---Neovim 0.11 cuts a completion's text at its first space, unless it is a snippet whose label is the whole text.
---@param handler lsp.Handler
---@return lsp.Handler
function M.keep_whole(handler)
  if vim.fn.has('nvim-0.12') == 1 then
    return handler
  end
  return function(err, list, context)
    for _, item in ipairs(list and list.items or {}) do
      item.label = item.textEdit.newText
      item.textEdit.newText = item.label:gsub('[\\$}]', '\\%0')
      item.insertTextFormat = vim.lsp.protocol.InsertTextFormat.Snippet
    end
    handler(err, list, context)
  end
end

return M
