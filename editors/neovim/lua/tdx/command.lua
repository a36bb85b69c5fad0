-- The :Tdx command.
local client = require('tdx.client')
local diagnostics = require('tdx.diagnostics')
local documents = require('tdx.documents')
local files = require('tdx.files')
local preview = require('tdx.preview')
local report = require('tdx.report')
local review = require('tdx.review')
local selection = require('tdx.selection')
local suggestions = require('tdx.suggestions')
local transforms = require('tdx.transforms')
local windows = require('tdx.windows')

local M = {}

---@alias tdx.Call vim.api.keyset.create_user_command.command_args

---@return tdx.Document
local function current_document()
  return client.document(vim.api.nvim_get_current_buf())
end

---@return tdx.Transform[]
local function all_transforms()
  return client.command(current_document(), 'list').transforms
end

---@type table<string, fun(call: tdx.Call, name: string?)>
local verbs = {}

function verbs.apply(call, name)
  local target = transforms.target(selection.of_command(call))
  if name then
    return transforms.apply(target, name, call.bang)
  end
  transforms.choose_for(target, function(id)
    transforms.apply(target, id, call.bang)
  end)
end

verbs['repeat'] = function(call)
  verbs.apply(call, transforms.LAST_EDIT)
end

function verbs.teach(call)
  transforms.teach(transforms.target(selection.of_command(call)), call.bang)
end

function verbs.finish(call)
  transforms.finish(current_document(), { guesses = call.bang })
end

function verbs.explain(_, name)
  local doc = current_document()
  ---@param transform string
  local function explain(transform)
    windows.float(client.command(doc, 'explain', { transform = transform }).markdown)
  end
  if name then
    return explain(name)
  end
  local all = all_transforms()
  if #all == 0 then
    report.fail('there are no transforms here; :Tdx teach starts one')
  end
  transforms.choose(all, explain)
end

function verbs.save(_, name)
  local saved = client.command(current_document(), 'save', { name = name })
  windows.open_beside(saved.uri, saved.position)
end

function verbs.workspace(_, name)
  review.open(current_document(), name or transforms.LAST_EDIT)
end

function verbs.undo()
  files.undo()
end

function verbs.accept(call)
  suggestions.accept(call.bang)
end

function verbs.doubts()
  diagnostics.to_quickfix()
end

function verbs.dismiss()
  client.command(current_document(), 'dismiss')
end

local takes_name = { apply = true, explain = true, save = true, workspace = true }

---@return string[]
local function verb_names()
  return vim.fn.sort(vim.tbl_keys(verbs))
end

---Splits the arguments. The name is all the rest, since it may hold spaces.
---@param arguments string
---@return string verb
---@return string? name
local function parse(arguments)
  local verb, name = arguments:match('^%s*(%S*)%s*(.-)%s*$')
  return verb, name ~= '' and name or nil
end

---@param call tdx.Call
function M.run(call)
  report.guard(function()
    local verb, name = parse(call.args)
    if not verbs[verb] then
      report.fail(('"%s" is not one of: %s'):format(verb, table.concat(verb_names(), ', ')))
    elseif name and not takes_name[verb] then
      report.fail(('%s takes no argument'):format(verb))
    end
    verbs[verb](call, name)
  end)
end

---@param line string the command line up to the cursor
---@return string[]
function M.complete(line)
  local arguments = line:match('Tdx?!?%s+(.*)') or ''
  local verb, typed = arguments:match('^(%S+)%s+(.*)')
  local candidates = {} ---@type string[]
  if not verb then
    typed, candidates = arguments, verb_names()
  elseif verb == 'apply' or verb == 'explain' or verb == 'workspace' then
    local ok, all = pcall(all_transforms)
    for i, transform in ipairs(ok and all or {}) do
      candidates[i] = transform.label
    end
  end
  -- Neovim replaces only the last word.
  local last_word = typed:find('%S*$')
  local matches = {}
  for _, candidate in ipairs(candidates) do
    if vim.startswith(candidate, typed) then
      table.insert(matches, candidate:sub(last_word))
    end
  end
  return matches
end

---@param call tdx.Call
---@param namespace integer
---@return 0|1 shown
function M.preview(call, namespace)
  local verb, name = parse(call.args)
  local transform = verb == 'repeat' and transforms.LAST_EDIT or verb == 'apply' and name
  -- A half-typed name fails, and a preview must start nothing and say nothing.
  local shown = transform
    and documents.get(vim.api.nvim_get_current_buf())
    and pcall(function()
      preview.show(transforms.target(selection.of_command(call)), transform, call.bang, namespace)
    end)
  return shown and 1 or 0
end

return M
