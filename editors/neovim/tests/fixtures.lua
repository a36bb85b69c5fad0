local M = {
  swap = { '[swap]', 'Ada Lovelace => Lovelace, Ada', 'Alan Turing => Turing, Alan' },
  quote = { '[quote it]', 'red => "red"', 'green => "green"', 'light blue => "light blue"' },
  names = { 'Grace Hopper', 'Edsger Dijkstra', 'Barbara Liskov' },
  swapped = { 'Hopper, Grace', 'Dijkstra, Edsger', 'Liskov, Barbara' },
  operators = [[
    vim.keymap.set({ 'n', 'x' }, 'gs', '<Plug>(tdx-apply)')
    vim.keymap.set({ 'n', 'x' }, 'g.', '<Plug>(tdx-repeat)')
    vim.keymap.set({ 'n', 'x' }, 'gt', '<Plug>(tdx-teach)')
  ]],
}

-- Opens text.txt, by default with the names, in a project that has the swap transform.
function M.open(editor, lines, opts)
  editor:write('rules.tdx', M.swap)
  editor:write('text.txt', lines or M.names)
  editor:start('text.txt', opts)
end

return M
