local report = require('tdx.report')
local selection = require('tdx.selection')
local transforms = require('tdx.transforms')

local M = {}

---@class tdx.OperatorOptions
---@field transform? string for `apply`: the transform to use, in place of a menu
---@field guesses? boolean change unsure records too

---@class tdx.Operation: tdx.OperatorOptions
---@field verb string
---@field block_width? integer

-- An operator that is started and then cancelled must not change what `.` repeats.
local pending ---@type tdx.Operation?
local last ---@type tdx.Operation?

---@param verb string
---@param opts tdx.OperatorOptions
---@return string keys
function M.start(verb, opts)
  pending = {
    verb = verb,
    transform = verb == 'repeat' and transforms.LAST_EDIT or opts.transform,
    guesses = opts.guesses,
    block_width = selection.block_width(),
  }
  vim.api.nvim_create_autocmd('SafeState', {
    once = true,
    callback = function()
      pending = nil
    end,
  })
  vim.o.operatorfunc = "v:lua.require'tdx.operator'.run"
  return 'g@'
end

---@param operation tdx.Operation
---@param kind 'line'|'char'|'block'
local function operate(operation, kind)
  local target = transforms.target(selection.motion(kind, operation.block_width))
  if operation.verb == 'teach' then
    transforms.teach(target)
  elseif operation.transform then
    transforms.apply(target, operation.transform, operation.guesses)
  else
    transforms.choose_for(target, function(id)
      operation.transform = id
      transforms.apply(target, id, operation.guesses)
    end)
  end
end

---The 'operatorfunc'.
---@param kind 'line'|'char'|'block'
function M.run(kind)
  last, pending = pending or last, nil
  report.guard(operate, last, kind)
end

return M
