-- The things that a user can ask for, whether by command, operator or menu.
local client = require('tdx.client')
local edits = require('tdx.edits')
local report = require('tdx.report')
local windows = require('tdx.windows')

local M = {}

M.LAST_EDIT = '@repeat'

---A part of one version of a document.
---@class tdx.Target
---@field doc tdx.Document
---@field version integer
---@field ranges lsp.Range[]

---An entry of `tdx.server.list`.
---@class tdx.Transform
---@field id string
---@field label string
---@field rule string
---@field offers? tdx.Offer[]

---@class tdx.Offer
---@field guesses boolean
---@field action string
---@field preview string
---@field effect string

---@param ranges lsp.Range[] in the current buffer
---@return tdx.Target
function M.target(ranges)
  if #ranges == 0 then
    report.fail('no text is selected')
  end
  local doc = client.document(vim.api.nvim_get_current_buf())
  return { doc = doc, version = doc.version, ranges = ranges }
end

---@param target tdx.Target
---@param command string
---@param argument? table
---@param timeout_ms? integer
---@return any
function M.ask(target, command, argument, timeout_ms)
  edits.check_version(target.doc, target.version)
  argument = vim.tbl_extend('error', argument or {}, { version = target.version, ranges = target.ranges })
  return client.command(target.doc, command, argument, timeout_ms)
end

---@param target tdx.Target
---@param transform string a name or an id
---@param guesses? boolean
function M.apply(target, transform, guesses)
  local result = M.ask(target, 'edit', { transform = transform, guesses = guesses })
  edits.check_version(target.doc, result.version)
  edits.apply(target.doc.buf, result.edits)
  report.say(result.summary .. (result.counts.unsure > 0 and not guesses and ' (answer with gra)' or ''))
end

---@param offer tdx.Offer
---@return string
function M.title(offer)
  return ('%s: %s (%s)'):format(offer.action, offer.preview, offer.effect)
end

---Describes a transform for a menu.
---@param transform tdx.Transform
---@return string
function M.describe(transform)
  local offer = transform.offers and transform.offers[1]
  if not offer then
    return ('%s: %s'):format(transform.label, transform.rule)
  end
  return ('%s: %s (%s)'):format(transform.label, offer.preview, offer.effect)
end

---Lets the user pick a transform, unless there is only one.
---@param transforms tdx.Transform[]
---@param on_choice fun(id: string)
function M.choose(transforms, on_choice)
  if #transforms == 1 then
    on_choice(transforms[1].id)
    return
  end
  vim.ui.select(
    transforms,
    { prompt = 'Transform:', kind = 'tdx', format_item = M.describe },
    function(choice)
      if choice then
        report.after_menu(on_choice, choice.id)
      end
    end
  )
end

---Lets the user pick among the transforms that would change the target.
---@param target tdx.Target
---@param on_choice fun(id: string)
function M.choose_for(target, on_choice)
  local fitting = M.ask(target, 'list').transforms
  if #fitting == 0 then
    report.fail('no transform changes this text; :Tdx teach starts a new one')
  end
  M.choose(fitting, on_choice)
end

---@param target tdx.Target
---@param blocks? boolean whether each paragraph is one sample
function M.teach(target, blocks)
  local draft = M.ask(target, 'teach', { blocks = blocks })
  windows.open_draft(draft.uri, draft.position)
end

---Applies a draft, and returns to the text.
---@param draft tdx.Document
---@param argument { guesses: boolean?, whole: boolean? }
function M.finish(draft, argument)
  local result = client.command(draft, 'finish', argument)
  windows.open_beside(result.uri)
  report.say(result.summary)
end

---Asks for the result of a record in doubt. One of several lines is typed in the text, as the server then says.
---@param doc tdx.Document
---@param argument { text: string }
function M.type_result(doc, argument)
  if argument.text:find('\n') then
    client.command(doc, 'answer', argument)
    return
  end
  vim.ui.input({ prompt = 'Result: ', default = argument.text }, function(result)
    if result then
      report.after_menu(client.command, doc, 'answer', vim.tbl_extend('error', argument, { result = result }))
    end
  end)
end

return M
