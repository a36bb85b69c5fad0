-- Turns Neovim's selections, motions and command ranges into the ranges that the server takes.
local position = require('tdx.position')

local M = {}

M.BLOCK = vim.keycode('<C-v>')
local ESCAPE = vim.keycode('<Esc>')
local TO_LINE_END = 2 ^ 30

---@alias tdx.Place integer[] as from getpos()

---@param a tdx.Place
---@param b tdx.Place
---@return boolean
local function follows(a, b)
  return a[2] > b[2] or a[2] == b[2] and a[3] > b[3]
end

---@param first integer from 1
---@param last integer inclusive
---@return lsp.Range[]
local function lines(first, last)
  return { { start = { line = first - 1, character = 0 }, ['end'] = { line = last, character = 0 } } }
end

---@param segment tdx.Place[] one line of getregionpos()
---@return lsp.Range
local function range_of(segment)
  local from, to = segment[1], segment[2]
  local text = vim.fn.getline(to[2])
  -- The end is the first or the last byte of a character, which may have combining marks.
  local last = vim.fn.charidx(text, to[3] - 1)
  return {
    start = position.from_byte(0, from[2] - 1, math.max(from[3] - 1, 0)),
    ['end'] = position.from_byte(0, to[2] - 1, last < 0 and #text or vim.fn.byteidx(text, last + 1)),
  }
end

---@param from tdx.Place
---@param to tdx.Place
---@param shape string as getregionpos() takes it
---@param exclusive? boolean by default, as 'selection' says
---@return lsp.Range[]
local function region(from, to, shape, exclusive)
  if shape == 'V' then
    return lines(math.min(from[2], to[2]), math.max(from[2], to[2]))
  end
  local segments = vim.fn.getregionpos(from, to, { type = shape, exclusive = exclusive, eol = true })
  local ranges
  if shape == 'v' and #segments > 0 then
    ranges = { range_of({ segments[1][1], segments[#segments][2] }) }
  else
    ranges = vim.tbl_map(range_of, segments)
  end
  -- To the server an empty range means its whole line.
  return vim.tbl_filter(function(range)
    return not vim.deep_equal(range.start, range['end'])
  end, ranges)
end

---@return boolean
local function in_visual_mode()
  return vim.list_contains({ 'v', 'V', M.BLOCK }, vim.fn.mode())
end

function M.leave_visual_mode()
  if in_visual_mode() then
    vim.cmd.normal({ ESCAPE, bang = true })
  end
end

---@return boolean
local function reaches_line_ends()
  return vim.fn.getcurpos()[5] == vim.v.maxcol
end

---@return string
local function block_shape()
  return reaches_line_ends() and M.BLOCK .. TO_LINE_END or M.BLOCK
end

---Returns the width of the Visual block in screen columns, which marks do not keep. It is huge after `$`.
---@return integer?
function M.block_width()
  if vim.fn.mode() ~= M.BLOCK then
    return nil
  end
  if reaches_line_ends() then
    return TO_LINE_END
  end
  local first, last = vim.fn.virtcol('v', true), vim.fn.virtcol('.', true)
  if follows(vim.fn.getpos('v'), vim.fn.getpos('.')) then
    first, last = last, first
  end
  local excluded = vim.o.selection == 'exclusive' and last[1] > first[2]
  local right = excluded and last[1] - 1 or math.max(first[2], last[2])
  return right - math.min(first[1], last[1]) + 1
end

---Returns the selection, in blockwise Visual mode.
---@return lsp.Range[]
function M.block()
  return region(vim.fn.getpos('v'), vim.fn.getpos('.'), block_shape())
end

---Returns the text that an operator works on.
---@param kind 'line'|'char'|'block'
---@param block_width? integer
---@return lsp.Range[]
function M.motion(kind, block_width)
  local from, to = vim.fn.getpos("'["), vim.fn.getpos("']")
  if kind == 'line' then
    return region(from, to, 'V')
  elseif kind == 'char' then
    return follows(from, to) and {} or region(from, to, 'v', false)
  elseif not block_width then
    return region(from, to, M.BLOCK, false)
  end
  -- A corner on a line too short to reach the block would pull its left edge over.
  local left = vim.fn.virtcol("'[", true)[1]
  while to[2] > from[2] and vim.fn.virtcol({ to[2], '$' }) <= left do
    to = { 0, to[2] - 1, math.max(#vim.fn.getline(to[2] - 1), 1), 0 }
  end
  return region(from, to, M.BLOCK .. block_width, false)
end

-- A command is told only its first and last line, so whether they came from '<,'> is read off the command line.
local command_line ---@type string?

---@param line string
function M.note_command_line(line)
  command_line = line
  vim.schedule(function()
    command_line = nil
  end)
end

---@param call vim.api.keyset.create_user_command.command_args
---@return boolean
local function is_last_selection(call)
  local typed = vim.fn.getcmdtype() == ':' and vim.fn.getcmdline() or command_line
  if typed and not (typed:find("'<,'>", 1, true) or typed:find('%*%s*Td')) then
    return false
  end
  return call.range == 2 and call.line1 == vim.fn.line("'<") and call.line2 == vim.fn.line("'>")
end

---@return lsp.Range[]
local function last_selection()
  local shape = vim.fn.visualmode()
  if shape == M.BLOCK then
    -- Only reselecting shows whether the block was extended with `$`.
    local view = vim.fn.winsaveview()
    vim.cmd('noautocmd normal! gv')
    shape = block_shape()
    vim.cmd('noautocmd normal! ' .. ESCAPE)
    vim.fn.winrestview(view)
  end
  return region(vim.fn.getpos("'<"), vim.fn.getpos("'>"), shape)
end

---Returns the text that a command works on. With no range that is an empty one, at the cursor.
---@param call vim.api.keyset.create_user_command.command_args
---@return lsp.Range[]
function M.of_command(call)
  if call.range > 0 then
    return is_last_selection(call) and last_selection() or lines(call.line1, call.line2)
  elseif in_visual_mode() then
    M.leave_visual_mode()
    return last_selection()
  end
  local cursor = position.from_byte(0, vim.fn.line('.') - 1, vim.fn.col('.') - 1)
  return { { start = cursor, ['end'] = cursor } }
end

return M
