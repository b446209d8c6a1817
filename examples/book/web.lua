-- A pandoc filter that gives \fig, \ref and \bookfigfact their meanings on the web.
local numbers, count = {}, 0

local function figure(raw)
  local name = raw.text:match('^\\fig{(.-)}')
  if not name then return nil end
  count = count + 1
  numbers[name] = count
  -- A figure with a spec under steps/ is a stepper here.
  local file = io.open('build/steppers/' .. name .. '.html') or assert(io.open('build/' .. name .. '.html'))
  local html = file:read('a'):gsub('<figcaption>', '<figcaption>Figure ' .. count .. ': ')
  file:close()
  return pandoc.RawBlock('html', html)
end

local function quotation(raw)
  local label = raw.text:match('^\\ref{fig:(.-)}')
  if label then
    return pandoc.Link(tostring(assert(numbers[label], 'no figure ' .. label)), '#fig-' .. label)
  end
  local name, fact = raw.text:match('^\\bookfigfact{(.-)}{(.-)}')
  if name then
    local value = pandoc.pipe('sh', {'-c', (os.getenv('BOOKFIG') or 'bookfig') .. ' facts "$@"', 'sh', 'figures/' .. name .. '.yaml', fact}, '')
    return pandoc.Str((value:gsub('\n$', '')))
  end
end

return {{RawBlock = figure}, {RawInline = quotation}}
