-- Type-checks the plugin. It runs in Neovim, which tells the checker where its API is described ($VIMRUNTIME).
local plugin = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(arg[0])))
local check =
  { 'lua-language-server', '--check', plugin, '--checklevel=Hint', '--logpath', vim.fn.tempname() }
local result = vim.system(check):wait()
io.stdout:write(result.stdout or '', result.stderr or '')
os.exit(result.code)
