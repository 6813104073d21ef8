## Files

fault = { $place }: { $reason }
file-missing = There is no such file or folder. Check the path.
file-unreadable = It cannot be read: { $reason }.
file-too-large = A bank file may be at most { $limit } MiB. Split it into several.
file-not-text = This is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.
file-not-unicode = Warning: this file is not Unicode, and was read as { $encoding }. If any text looks wrong, save it as UTF-8.
folder-empty = This folder has no .toml file.
syntax-error = This is not valid TOML ({ $detail }).
syntax-curly-quotes = The line has curly quotes; put strings in straight ones, like "this".
syntax-full-width = The line has full-width punctuation or spaces; outside strings, use ASCII ones.
syntax-advice = Write each line as key = "value", close every quote and bracket, and double any backslash.
escape-swallowed = Warning: between double quotes, \{ $word } loses its backslash and first letter, which TOML takes for an escape. Write \\{ $word }, or put the text in 'single quotes'.
syntax-more = From here on, { $count } more lines are not valid TOML. If this file is not a bank, move it out of the folder.
format-form = Write format = 1.
format-newer = This bank has format { $format }, and this version of mexdrill reads format 1. Update mexdrill.

## Keys

in-key = { $key }: { $reason }
key-unknown = There is no key "{ $key }" here.
keys-known = The keys are { $known }.
key-missing = "{ $key }" is missing. Add it, as in { $key } = { $example }.
expected-string = This must be a string. Put it in double quotes.
expected-boolean = This must be true or false, without quotes.
expected-text = Write a string, or {"{"} en = "…", zh = "…" {"}"}.
expected-entries = Start each entry with [[{ $key }]], in double brackets.
list-empty = The list is empty. Give it at least one item.
name-form = A name may not be empty, start with "-" or hold a comma.
id-repeated = The id "{ $id }" is already used at { $file }:{ $line }. Choose another.
level-form = A level is a number from 1 to 5, without quotes.
ask-unknown = "{ $word }" is not a kind of question. The kinds are { $known }.
vars-form = Write a table, as in vars = {"{"} k = "2..5" {"}"}.
variable-name = A variable needs a name of its own that starts with a letter; g, wins and moves are taken.
position-list-form = Write a position as one string, such as "3 4 5". A list of strings is a choice among positions.
wording-random = A range here would not match the position. Draw it in vars, and name the variable here.
hints-too-many = A question has { $limit } hints. Give at most that many.

## Expressions

in-expression = In "{ $text }": { $reason }
expression-too-long = An expression may have at most { $limit } numbers, names and signs. Move some of it into vars.
expression-unfinished = A number or a closing bracket is missing at the end.
expression-unexpected = "{ $found }" does not belong here. An expression looks like 1..k + 2 or g == 0 && k > 2, with no braces inside.
expression-overflow = The result of { $operator } is out of range. Use smaller numbers.
caret-is-xor = ^ means xor. Write a power of ten as 1e{ $exponent }.
division-by-zero = This divides by 0. Change the range of the divisor.
variable-unknown = "{ $name }" is not a variable. Define it in vars, before it is used.
variable-not-number = "{ $name }" holds text, which cannot be calculated with. Give it only numbers.
brace-unclosed = A brace is never closed.
brace-literal = Braces hold an expression; for a plain brace, write two.
template-too-long = This comes to more than { $limit } bytes. Make it shorter.

## Drawing

in-position = With the position "{ $position }": { $reason }
count-out-of-range = { $key } came to { $value }. Keep it from 0 to { $most }.
distinct-impossible = "each" does not give { $count } distinct parts. Widen its range, or ask for fewer.
require-never = No position in { $tries } tries met "require". Loosen it, or change the position.
fact-unknown = This position has no "{ $fact }". Remove it from "require".
too-many-parts = A question may have at most { $limit } parts.
row-too-long = Nobody can work this out: it has no proved pattern, and a table longer than { $limit }. Use smaller heaps.
ask-needs-value = It has no Grundy value to ask for. Ask for "outcome" or "move".
ask-needs-table = A "table" question needs one game, and 1 to { $limit } cells left to fill in. Change the position or show_table.
always-wins = Warning: "{ $id }" drew only winning positions, so its answer can be guessed. Use smaller ranges, or build losing ones from vars.
always-loses = Warning: "{ $id }" drew only losing positions, so its answer can be guessed.
range-needs-braces = In a position, a range goes in braces, as in {"{"}5..30{"}"}.
ask-needs-moves = Its winning moves are too hard to find or to count. Use a smaller position, or ask for "outcome".
choices-known = The choices are { $known }.
pattern-needs-table = A "pattern" question needs one one-heap game with no prefix, and a show_table.
pattern-needs-cells = Its table must show the period twice. Raise show_table to { $cells }.
pattern-unproved = No theorem or proved period gives this answer, so the pattern would only be a guess. Choose another rule.
