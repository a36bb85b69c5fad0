if vim.b.did_ftplugin then
  return
end
vim.b.did_ftplugin = true

vim.bo.commentstring = '# %s'
vim.bo.comments = 'b:#'
-- Wrapping would split an example, and a tab inside an input is text.
vim.opt_local.formatoptions:remove('t')
vim.bo.expandtab = false
vim.bo.softtabstop = 0
-- Predictions are there to be read, and inlay hints are faint.
vim.cmd('setlocal winhighlight+=LspInlayHint:tdxPrediction')
vim.b.undo_ftplugin = 'setlocal commentstring< comments< formatoptions< expandtab< softtabstop< winhighlight<'
