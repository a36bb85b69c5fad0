-- Which folders the server reads transforms from.
local M = {}

---@param dir string
---@return boolean
local function holds_tdx_file(dir)
  return vim.iter(vim.fs.dir(dir)):any(function(name)
    return vim.endswith(name, '.tdx')
  end)
end

---Returns the buffer's repository. Outside one the server looks beside a file, but an unnamed
---buffer has no directory that it knows of, so that gets the current one if it holds a tdx file.
---The home directory is no project, since the server searches all of one.
---@param buf integer
---@return string?
function M.of(buf)
  local name = vim.api.nvim_buf_get_name(buf)
  if vim.bo[buf].buftype ~= '' or name:find('^%a[%w+.-]+://') then
    return nil
  end
  local dir = vim.fs.normalize(name == '' and vim.fn.getcwd() or vim.fs.dirname(name))
  local home = vim.fs.normalize('~')
  local root = vim.fs.root(dir, vim.lsp.config.tdx.root_markers or '.git')
  if root and root ~= home then
    return root
  end
  return name == '' and dir ~= home and holds_tdx_file(dir) and dir or nil
end

---Makes the buffer's project one of the server's folders.
---@param client vim.lsp.Client
---@param buf integer
function M.add(client, buf)
  local root, folders = M.of(buf), client.workspace_folders or {}
  local known = vim.iter(folders):any(function(folder)
    return folder.name == root
  end)
  if root and not known then
    local folder = { name = root, uri = vim.uri_from_fname(root) }
    client.workspace_folders = vim.list_extend(folders, { folder })
    client:notify('workspace/didChangeWorkspaceFolders', { event = { added = { folder }, removed = {} } })
  end
end

return M
