-- Makes a reviewed change in many files, and takes it back. A file that was not open is written; any other is not.
local documents = require('tdx.documents')
local report = require('tdx.report')

local M = {}

---@class tdx.Changed
---@field name string
---@field buf integer
---@field before integer its place in the undo tree
---@field after integer
---@field written boolean

local last = {} ---@type tdx.Changed[]

---@param file tdx.File
---@return integer?
function M.buffer_of(file)
  local doc = documents.find(file.uri)
  return doc and doc.buf
end

---@param buf integer
---@return integer
local function undo_place(buf)
  return vim.fn.undotree(buf).seq_cur
end

---Writes a buffer with nothing added: no last newline, and no formatter's changes.
---@param buf integer
---@return boolean written
local function write(buf)
  return vim.api.nvim_buf_call(buf, function()
    local fixing = vim.bo.fixendofline
    vim.bo.fixendofline = false
    local ok = pcall(vim.cmd.write, { mods = { silent = true, noautocmd = true } })
    vim.bo.fixendofline, vim.bo.buflisted = fixing, vim.bo.buflisted or not ok
    return ok
  end)
end

---Returns the buffer of a file that is still as it was searched, and whether it had to be loaded.
---@param file tdx.File
---@return integer? buf
---@return boolean? loaded
local function unchanged_buffer(file)
  local doc = documents.find(file.uri)
  if file.version then
    return doc and doc.version == file.version and doc.buf or nil
  end
  local stat = vim.uv.fs_stat(vim.uri_to_fname(file.uri))
  if
    not stat
    or stat.size ~= file.size
    or stat.mtime.sec * 1000 + math.floor(stat.mtime.nsec / 1e6) ~= file.modified
  then
    return nil
  end
  local buf = vim.uri_to_bufnr(file.uri)
  local loaded = not vim.api.nvim_buf_is_loaded(buf)
  vim.fn.bufload(buf)
  -- A buffer that is open already may be behind the disk.
  local agrees = not vim.bo[buf].modified
    and vim.iter(file.sites):all(function(site)
      local line = vim.fn.getbufoneline(buf, site.range.start.line + 1)
      return line == site.oldText:match('[^\r\n]*')
    end)
  return agrees and buf or nil, loaded or #vim.fn.win_findbuf(buf) == 0
end

---@param file tdx.File
---@param text_edits lsp.TextEdit[]
---@return tdx.Changed? changed
---@return string? problem
local function change(file, text_edits)
  local buf, is_hidden = unchanged_buffer(file)
  if not buf then
    return nil, 'it has changed since the search'
  elseif vim.bo[buf].readonly or not vim.bo[buf].modifiable then
    return nil, 'it is read-only'
  end
  local before = undo_place(buf)
  vim.lsp.util.apply_text_edits(text_edits, buf, 'utf-16')
  vim.bo[buf].undolevels = vim.bo[buf].undolevels -- Ends the undo step.
  local written = is_hidden == true and write(buf)
  local changed = { name = file.name, buf = buf, before = before, after = undo_place(buf), written = written }
  return changed, is_hidden and not written and 'it cannot be written, so only its buffer is changed' or nil
end

---@param done string
---@param changed tdx.Changed[]
---@param problems string[]
local function tell(done, changed, problems)
  local written = vim
    .iter(changed)
    :map(function(file)
      return file.written and file.name or nil
    end)
    :totable()
  local text = ('%s %d files, and wrote %d of them'):format(done, #changed, #written)
  if #problems == 0 then
    report.say(text)
    return
  end
  report.say(
    ('%s: %s\n%s'):format(text, table.concat(written, ', '), table.concat(problems, '\n')),
    vim.log.levels.WARN
  )
end

---Changes the sites that are taken.
---@param reviewed tdx.File[]
function M.apply(reviewed)
  local problems = {}
  last = {}
  for _, file in ipairs(reviewed) do
    local text_edits = vim
      .iter(file.sites)
      :map(function(site)
        return site.taken and { range = site.range, newText = site.newText } or nil
      end)
      :totable()
    if #text_edits > 0 then
      local ok, changed, problem = pcall(change, file, text_edits)
      if not ok then
        changed, problem = nil, tostring(changed)
      end
      last[#last + 1] = changed
      problems[#problems + 1] = problem and file.name .. ': ' .. problem
    end
  end
  documents.flush()
  tell('changed', last, problems)
end

---Takes the last such change back, in each file that has not been changed since.
function M.undo()
  if #last == 0 then
    report.fail('there is no change across files to undo')
  end
  local restored, problems = {}, {}
  for _, file in ipairs(last) do
    if vim.api.nvim_buf_is_loaded(file.buf) then
      vim.cmd.checktime({ tostring(file.buf), mods = { silent = true } })
    end
    if not vim.api.nvim_buf_is_loaded(file.buf) or undo_place(file.buf) ~= file.after then
      table.insert(problems, file.name .. ': it has been changed or closed since, and stays as it is')
    else
      vim.api.nvim_buf_call(file.buf, function()
        vim.cmd('silent undo ' .. file.before)
      end)
      if file.written and not write(file.buf) then
        file.written = false
        table.insert(problems, file.name .. ': it cannot be written, so only its buffer is restored')
      end
      table.insert(restored, file)
    end
  end
  last = {}
  tell('restored', restored, problems)
end

return M
