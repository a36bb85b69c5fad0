-- A second language server, inside the editor under test. It keeps the text it was last sent in `other_text`.
local replies = {
  initialize = { capabilities = { textDocumentSync = 1, hoverProvider = true, codeActionProvider = true } },
  ['textDocument/hover'] = { contents = 'Other hover' },
  ['textDocument/codeAction'] = { { title = 'Other action', kind = 'refactor' } },
}

vim.lsp.start({
  name = 'other',
  cmd = function()
    local last_id = 0
    return {
      request = function(method, _, reply)
        last_id = last_id + 1
        vim.schedule(function()
          reply(nil, replies[method])
        end)
        return true, last_id
      end,
      notify = function(method, params)
        if method == 'textDocument/didChange' then
          _G.other_text = params.contentChanges[1].text
        end
        return true
      end,
      is_closing = function()
        return false
      end,
      terminate = function() end,
    }
  end,
})
