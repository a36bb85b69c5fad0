local M = {}

---@class tdx.Options
---@field program? string the path of the tdx binary
---@field attach? fun(buf: integer): boolean whether to attach to an ordinary buffer unasked
---@field max_bytes? integer larger buffers are attached only by a command
---@field predictions? boolean show predicted outputs in tdx buffers
---@field lenses? boolean show each transform's state in tdx buffers
---@field suggestions? boolean point out the other places after a second hand edit of one kind

---@type table<string, type>
local types = {
  program = 'string',
  attach = 'function',
  max_bytes = 'number',
  predictions = 'boolean',
  lenses = 'boolean',
  suggestions = 'boolean',
}

---@type tdx.Options
local defaults = { max_bytes = 2 * 1024 * 1024, predictions = true, lenses = true, suggestions = true }

---Returns the options in force, and what is wrong with those that were ignored.
---@return tdx.Options options
---@return string[] problems
function M.get()
  local given = vim.g.tdx or {}
  if type(given) ~= 'table' then
    return defaults, { 'vim.g.tdx must be a table.' }
  end
  local options, problems = vim.deepcopy(defaults), {}
  for name, value in pairs(given) do
    if type(value) == types[name] then
      options[name] = value
    elseif types[name] then
      table.insert(problems, ('vim.g.tdx.%s must be a %s.'):format(name, types[name]))
    else
      table.insert(problems, ('vim.g.tdx.%s is not an option.'):format(name))
    end
  end
  return options, problems
end

---Returns the binary to run: the option, else the one that belongs with this plugin, else the one on PATH.
---@return string
function M.program()
  local chosen = M.get().program
  if chosen then
    return vim.fs.normalize(chosen)
  end
  local this_file = vim.fs.normalize(vim.fs.abspath(debug.getinfo(1, 'S').source:sub(2)))
  local plugin = this_file:match('(.*)/lua/tdx/')
  -- `make` builds it at the top of the repository, and `make install` links it into the installed plugin.
  local own = (plugin:match('(.*)/editors/neovim$') or plugin .. '/bin') .. '/tdx'
  return vim.fn.executable(own) == 1 and vim.fn.exepath(own) or 'tdx'
end

return M
