-- An author's session, run by `nvim -l session.lua CLIENT_FOLDER` in an empty folder. Prints each step that passes.

vim.opt.runtimepath:append(arg[1])
vim.cmd("filetype on")
vim.lsp.enable("sciedit")

local function await(what, condition)
  assert(vim.wait(120000, condition, 20), what .. ": " .. vim.inspect(vim.diagnostic.get()))
end

local function diagnostic(code, buffer)
  return vim.iter(vim.diagnostic.get(buffer or 0)):find(function(found) return found.code == code end)
end

local function open(name, lines)
  vim.fn.mkdir(vim.fs.dirname(name), "p")
  vim.fn.writefile(lines, name)
  vim.cmd.edit(name)
end

--- Picks from the menu of code actions as the author would. `meanwhile` runs while the menu is open.
local function act(code, title, meanwhile)
  await(code .. " is flagged", function() return diagnostic(code) end)
  local found, picked = diagnostic(code), false
  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  vim.ui.select = function(items, _, choose)
    local item = vim.iter(items):find(function(offered) return offered.action.title:find(title) end)
    if meanwhile then
      meanwhile()
    end
    choose(assert(item, vim.inspect(items)))
    picked = true
  end
  vim.lsp.buf.code_action()
  await("the menu opens", function() return picked end)
end

local function passed(step)
  io.stdout:write(step, "\n")
end

open("first/paper.tex", { "Let $f$ be continuous function on the unit interval." })
act("missing-article", "“a”")
assert(vim.fn.getline(1) == "Let $f$ be a continuous function on the unit interval.", vim.fn.getline(1))
await("the diagnostic goes", function() return not diagnostic("missing-article") end)
passed("article")

vim.fn.mkdir("second/.git", "p")
open("second/notes/notes.md", { "For 𝛼 we measure the temperatrue of the sample." })
act("spelling", "project dictionary")
await("the word passes", function() return not diagnostic("spelling") end)
assert(table.concat(vim.fn.readfile("second/sciedit.toml")):find('"temperatrue"'))
assert(#vim.lsp.get_clients() == 1)
passed("dictionary")

open("first/stale.tex", { "It doesn't hold." })
act("contraction", "does not", function() vim.fn.setline(1, "This line is another one now.") end)
assert(vim.fn.getline(1) == "This line is another one now.", vim.fn.getline(1))
passed("stale action")

vim.fn.writefile({ "It doesn't hold." }, "first/chapter.tex")
open("first/main.tex", { "\\documentclass{book}", "\\begin{document}", "\\input{chapter}", "\\end{document}" })
await("the server attaches", function() return vim.fn.exists(":ScieditCheckProject") == 2 end)
vim.cmd.ScieditCheckProject()
await("the chapter is checked", function() return diagnostic("contraction", vim.fn.bufadd("first/chapter.tex")) end)
passed("project")

vim.cmd("checkhealth sciedit")
local function report()
  return table.concat(vim.fn.getline(1, "$"), "\n")
end
await("the health check ends", function() return report():find("The server is running") end)
assert(report():find("OK sciedit %d") and not report():find("ERROR"), report())
passed("health")
