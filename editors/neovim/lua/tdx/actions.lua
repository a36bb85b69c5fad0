-- Code actions. Neovim shows the menu, but the plugin carries out the choice: Neovim would apply a stale edit
-- to a buffer's first version, cannot edit an unnamed buffer, and sends a block as an empty range.
local client = require('tdx.client')
local edits = require('tdx.edits')
local report = require('tdx.report')
local review = require('tdx.review')
local selection = require('tdx.selection')
local transforms = require('tdx.transforms')

local M = {}

M.COMMAND = 'tdx.client.run'

---@param command lsp.Command
function M.run(command)
  selection.leave_visual_mode()
  report.after_menu(command.arguments[1] --[[@as function]])
end

---@param title string
---@param kind? string
---@param run function
---@return lsp.CodeAction
local function menu_item(title, kind, run)
  return {
    title = title,
    kind = kind or 'refactor.rewrite',
    command = { title = title, command = M.COMMAND, arguments = { run } },
  }
end

---The server's commands that need more of the editor than a request.
---@type table<string, fun(target: tdx.Target, argument: any)>
local own_commands = {
  ['tdx.server.teach'] = function(target, argument)
    transforms.teach(target, argument.blocks)
  end,
  ['tdx.server.finish'] = function(target, argument)
    transforms.finish(target.doc, argument)
  end,
  ['tdx.server.workspace'] = function(target, argument)
    review.open(target.doc, argument.transform)
  end,
  ['tdx.server.answer'] = function(target, argument)
    transforms.type_result(target.doc, argument)
  end,
}

---@param target tdx.Target
---@param action lsp.CodeAction
local function perform(target, action)
  edits.check_version(target.doc, target.version)
  local own = action.command and own_commands[action.command.command]
  if own then
    own(target, assert(action.command.arguments)[1])
    return
  end
  if action.data and not action.edit then
    action = client.request(target.doc, 'codeAction/resolve', action)
  end
  if action.edit then
    edits.apply_workspace_edit(action.edit)
  end
  if action.command then
    local params = { command = action.command.command, arguments = action.command.arguments }
    client.request(target.doc, 'workspace/executeCommand', params)
  end
end

---@param target tdx.Target
---@param offered? lsp.CodeAction[]
---@return lsp.CodeAction[]
local function range_menu(target, offered)
  return vim.tbl_map(function(action)
    local item = menu_item(action.title, action.kind, function()
      perform(target, action)
    end)
    item.isPreferred = action.isPreferred
    return item
  end, offered or {})
end

---@param target tdx.Target
---@param listed { transforms: tdx.Transform[] }
---@return lsp.CodeAction[]
local function block_menu(target, listed)
  local items = {}
  for _, transform in ipairs(listed.transforms) do
    for _, offer in ipairs(transform.offers) do
      table.insert(
        items,
        menu_item(transforms.title(offer), nil, function()
          transforms.apply(target, transform.id, offer.guesses)
        end)
      )
    end
  end
  table.insert(
    items,
    menu_item('Teach a transform', nil, function()
      transforms.teach(target)
    end)
  )
  return items
end

---Returns the request to send in place of a code action request.
---@param doc tdx.Document
---@param params lsp.CodeActionParams
---@param handler lsp.Handler
---@return string method
---@return table params
---@return lsp.Handler handler
function M.route(doc, params, handler)
  local method, menu = 'textDocument/codeAction', range_menu ---@type string, function
  local target = { doc = doc, version = doc.version, ranges = { params.range } }
  local sent = params ---@type table
  if vim.fn.mode() == selection.BLOCK and doc.buf == vim.api.nvim_get_current_buf() then
    target.ranges = selection.block()
    method, menu = 'workspace/executeCommand', block_menu
    sent = { command = 'tdx.server.list', arguments = { { uri = doc.uri, ranges = target.ranges } } }
  end
  return method,
    sent,
    function(err, result, context)
      context.method, context.params = 'textDocument/codeAction', params
      handler(err, not err and menu(target, result) or nil, context)
    end
end

return M
