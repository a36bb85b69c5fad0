local client = require('tdx.client')
local options = require('tdx.options')

local M = {}

local function check_program()
  local missing = client.missing_program()
  if missing then
    return vim.health.error(missing)
  end
  local cmd = vim.lsp.config.tdx.cmd
  if type(cmd) ~= 'table' then
    return vim.health.info('The server is started by a function of yours.')
  end
  local result = vim.system({ cmd[1], 'version' }, { text = true }):wait(5000)
  if result.code == 0 then
    vim.health.ok(('%s (%s)'):format(vim.trim(result.stdout or ''), vim.fn.exepath(cmd[1])))
  else
    vim.health.error(('`%s version` failed: %s'):format(cmd[1], vim.trim(result.stderr or '')))
  end
end

local function check_server()
  local running = client.running()
  if not running then
    return vim.health.warn(
      'The server is not running.',
      { 'Any :Tdx command starts it.', ':checkhealth vim.lsp names its log.' }
    )
  end
  vim.health.ok(
    ('The server is running. Attached buffers: %d'):format(vim.tbl_count(running.attached_buffers))
  )
  for _, folder in ipairs(running.workspace_folders or {}) do
    vim.health.info('Transforms are read from ' .. folder.name)
  end
end

function M.check()
  vim.health.start('tdx')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('tdx needs Neovim 0.11 or later.')
  end
  local _, problems = options.get()
  for _, problem in ipairs(problems) do
    vim.health.warn(problem, 'It is ignored; see :help tdx-options')
  end
  check_program()
  check_server()
end

return M
