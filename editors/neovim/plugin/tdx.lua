-- Only entry points: every module loads on first use, after start-up.
if vim.g.loaded_tdx then
  return
end
vim.g.loaded_tdx = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('tdx needs Neovim 0.11 or later.', vim.log.levels.WARN)
  return
end

local group = vim.api.nvim_create_augroup('tdx', {})

---@param buf integer
local function attach_soon(buf)
  vim.schedule(function()
    require('tdx.client').auto_attach(buf)
  end)
end

vim.api.nvim_create_autocmd({ 'BufNewFile', 'BufRead', 'BufFilePost' }, {
  group = group,
  pattern = '*.tdx',
  command = 'setlocal filetype=tdx',
})
vim.api.nvim_create_autocmd({ 'BufEnter', 'BufWinEnter' }, {
  group = group,
  callback = function(event)
    -- Keys that are typed ahead, or in a macro, run before anything scheduled, and their edit would go unseen.
    -- Other buffers wait, since a plugin may yet make them special.
    if package.loaded['tdx.client'] and vim.fn.filereadable(event.file) == 1 then
      require('tdx.client').auto_attach(event.buf)
    else
      attach_soon(event.buf)
    end
  end,
})
-- A plugin manager may load this file after the first buffer was entered.
attach_soon(vim.api.nvim_get_current_buf())

vim.api.nvim_create_autocmd('CmdlineLeave', {
  group = group,
  pattern = ':',
  callback = function()
    local line = vim.fn.getcmdline()
    if line:find('Td') and not vim.v.event.abort then
      require('tdx.selection').note_command_line(line)
    end
  end,
})

vim.api.nvim_create_user_command('Tdx', function(call)
  require('tdx.command').run(call)
end, {
  desc = 'Transform text by example',
  nargs = '+',
  range = true,
  bang = true,
  complete = function(_, line, column)
    return require('tdx.command').complete(line:sub(1, column))
  end,
  preview = function(call, namespace)
    return require('tdx.command').preview(call, namespace)
  end,
})

for _, verb in ipairs({ 'apply', 'repeat', 'teach' }) do
  vim.keymap.set({ 'n', 'x' }, '<Plug>(tdx-' .. verb .. ')', function()
    return require('tdx').operator(verb)
  end, { expr = true, desc = 'tdx: ' .. verb })
end

vim.keymap.set('n', '<Plug>(tdx-accept)', '<Cmd>Tdx accept<CR>')
vim.keymap.set('n', '<Plug>(tdx-accept-all)', '<Cmd>Tdx! accept<CR>')
