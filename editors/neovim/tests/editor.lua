-- A real headless Neovim in a scratch project, driven by keys.
local Editor = {}
Editor.__index = Editor

local TIMEOUT_MS = tonumber(vim.env.TDX_PATIENCE) or 20 * 1000

Editor.plugin = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(debug.getinfo(1, 'S').source:sub(2))))

-- Messages and menus are recorded. A menu is Neovim's own prompt, unless the test answers it later.
local PRELUDE = [[
  vim.o.columns, vim.o.lines, vim.o.cmdheight, vim.o.more = 160, 60, 10, false
  _G.notices = {}
  vim.notify = function(text) table.insert(notices, text) end
  local select = vim.ui.select
  vim.ui.select = function(items, opts, on_choice)
    _G.answer = function(i) on_choice(items[i], i) end
    vim.rpcnotify(vim.g.driver, 'nvim_set_var', 'menu', vim.tbl_map(opts.format_item, items))
    if not _G.floating_menus then
      select(items, opts, on_choice)
    end
  end
]]

function Editor.new()
  local home = vim.fs.normalize(vim.fn.tempname())
  vim.fn.mkdir(home .. '/project/.git', 'p')
  vim.fn.mkdir(home .. '/tmp')
  home = vim.uv.fs_realpath(home)
  return setmetatable({ home = home, dir = home .. '/project' }, Editor)
end

function Editor:write(name, text)
  local path = vim.fs.normalize(self.dir .. '/' .. name)
  vim.fn.mkdir(vim.fs.dirname(path), 'p')
  local file = assert(io.open(path, 'wb'))
  file:write(type(text) == 'table' and table.concat(text, '\n') .. '\n' or text)
  file:close()
end

function Editor:read(name)
  local file = io.open(self.dir .. '/' .. name, 'rb')
  if file then
    local text = file:read('*a')
    file:close()
    return text
  end
end

-- opts: init (Lua run before plugins load), plugin (its folder), env, attached (false: do not wait for the server).
function Editor:start(file, opts)
  opts = opts or {}
  self:write('../init.lua', {
    PRELUDE,
    ('vim.opt.runtimepath:prepend(%q)'):format(opts.plugin or Editor.plugin),
    opts.init or '',
  })
  local env = { HOME = self.home, TMPDIR = self.home .. '/tmp' }
  for _, kind in ipairs({ 'CONFIG', 'DATA', 'STATE', 'CACHE' }) do
    env['XDG_' .. kind .. '_HOME'] = self.home .. '/' .. kind:lower()
  end
  self.job = vim.fn.jobstart(
    { vim.v.progpath, '--clean', '-n', '-u', self.home .. '/init.lua', '--embed', '--headless', file },
    { rpc = true, cwd = self.dir, env = vim.tbl_extend('force', env, opts.env or {}) }
  )
  -- A request to an editor that is stuck at a prompt never returns.
  local pid = vim.fn.jobpid(self.job)
  self.watchdog = vim.uv.new_timer()
  self.watchdog:start(3 * math.max(TIMEOUT_MS, 20 * 1000), 0, function()
    vim.uv.kill(pid, 'sigkill')
  end)
  vim.g.menu = nil
  self:lua('vim.g.driver = ...', vim.rpcrequest(self.job, 'nvim_get_api_info')[1])
  if opts.attached ~= false then
    self:attached()
  end
end

function Editor:stop()
  if self.job then
    self.watchdog:close()
    vim.fn.jobstop(self.job)
    vim.fn.jobwait({ self.job }, TIMEOUT_MS)
  end
  -- Unlike delete(), this does not mind the server removing its drafts at the same time.
  vim.system({ 'rm', '-rf', self.home }):wait()
end

function Editor:lua(code, ...)
  local result = vim.rpcrequest(self.job, 'nvim_exec_lua', code, { ... })
  if result ~= vim.NIL then
    return result
  end
end

function Editor:get(expression)
  return self:lua('return ' .. expression)
end

function Editor:keys(keys)
  assert(vim.rpcrequest(self.job, 'nvim_input', keys) == #keys, 'the input buffer is full')
end

-- Waits until `accept` likes what `observe` returns.
function Editor:await(what, observe, accept)
  local seen
  local deadline = vim.uv.hrtime() + TIMEOUT_MS * 1e6
  repeat
    seen = observe()
    if accept(seen) then
      return seen
    end
    vim.wait(5)
  until vim.uv.hrtime() > deadline
  error(('waited for %s, but saw %s'):format(what:sub(1, 1000), vim.inspect(seen)), 0)
end

function Editor:expect(expression, want)
  self:await(expression .. ' to be ' .. vim.inspect(want), function()
    return self:get(expression)
  end, function(got)
    return vim.deep_equal(got, want)
  end)
end

function Editor:expect_text(expression, part)
  return self:await(vim.inspect(part), function()
    return self:get(expression)
  end, function(got)
    return got and got:find(part, 1, true)
  end)
end

function Editor:attached()
  self:expect("#vim.lsp.get_clients({ name = 'tdx', bufnr = 0 })", 1)
end

function Editor:edit(name)
  self:keys(':edit ' .. vim.fn.fnameescape(name) .. '<CR>')
  self:expect("vim.fn.expand('%:.')", name)
  self:attached()
end

function Editor:expect_lines(lines)
  self:expect("vim.fn.getline(1, '$')", lines)
end

function Editor:expect_file(name, text)
  self:await(name .. ' to be ' .. vim.inspect(text), function()
    return self:read(name)
  end, function(got)
    return got == text
  end)
end

function Editor:expect_notice(part)
  self:expect_text("table.concat(notices, '\\n')", part)
end

local SCREEN = [[(vim.iter(vim.fn.range(1, vim.o.lines)):map(function(row)
  return vim.iter(vim.fn.range(1, vim.o.columns)):map(function(col) return vim.fn.screenstring(row, col) end):join('')
end):join('\n'):gsub(' +', ' '):gsub(' \n', '\n'))]]

-- Runs of spaces on the screen count as one.
function Editor:expect_screen(part)
  return self:expect_text(SCREEN, part)
end

-- Neovim 0.11 draws no floating window without a UI, so its buffer is read.
function Editor:expect_float(part)
  self:expect_text(
    "table.concat(vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview or -1), 1, '$'), '\\n')",
    part
  )
end

-- Waits for the diagnostics with this code to be on the given lines.
function Editor:expect_diagnostics(code, lines)
  self:expect(
    ([[vim.fn.sort(vim.iter(vim.diagnostic.get(0))
      :map(function(d) return d.code == %q and d.lnum + 1 or nil end):totable())]]):format(code),
    lines
  )
end

-- Waits for a menu, and returns the number of the first item that matches the pattern, and all the titles.
function Editor:menu(pattern)
  local titles = self:await('a menu', function()
    return vim.g.menu
  end, function(menu)
    return menu
  end)
  vim.g.menu = nil
  for i, title in ipairs(titles) do
    if title:find(pattern) then
      return i, titles
    end
  end
  error(('no item matches %q in %s'):format(pattern, vim.inspect(titles)), 0)
end

function Editor:choose(pattern)
  self:keys(self:menu(pattern) .. '<CR>')
end

return Editor
