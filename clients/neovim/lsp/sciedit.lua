-- The configuration for vim.lsp.enable("sciedit").

local root_markers = { "sciedit.toml", ".git" }

--- One server serves every project, since each would hold its own copy of the models.
local function add_folder(client, buffer)
  local root = vim.fs.root(buffer, root_markers)
  if not root then
    return
  end
  local folder = { uri = vim.uri_from_fname(root), name = root }
  client.workspace_folders = client.workspace_folders or {}
  if not vim.iter(client.workspace_folders):any(function(known) return known.uri == folder.uri end) then
    table.insert(client.workspace_folders, folder)
    client:notify("workspace/didChangeWorkspaceFolders", { event = { added = { folder }, removed = {} } })
  end
end

---@type vim.lsp.Config
return {
  cmd = { "sciedit", "serve" },
  filetypes = { "tex", "plaintex", "markdown", "quarto", "rmd" },
  root_markers = root_markers,
  flags = { debounce_text_changes = 20 }, -- the server has its own grace for typing
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  on_attach = function(client, buffer)
    add_folder(client, buffer)
    vim.api.nvim_buf_create_user_command(buffer, "ScieditCheckProject", function()
      local arguments = { vim.uri_from_bufnr(buffer) }
      client:exec_cmd({ title = "Check", command = "sciedit.checkProject", arguments = arguments }, { bufnr = buffer })
    end, { desc = "Check the whole project, unopened chapters included" })
  end,
}
