## Files

fault = { $place }: { $reason }
file-missing = 找不到这个文件或文件夹，请检查路径。
file-unreadable = 无法读取：{ $reason }。
file-too-large = 题库文件最大 { $limit } MiB，请拆成几个文件。
file-not-text = 这不是文本文件，或者是没有 BOM 的 UTF-16。请另存为 UTF-8。
file-not-unicode = 警告：这个文件不是 Unicode 编码，已按 { $encoding } 读取。如果出现乱码，请另存为 UTF-8。
folder-empty = 这个文件夹里没有 .toml 文件。
syntax-error = TOML 语法有误（{ $detail }）。
syntax-curly-quotes = 这一行有中文引号；字符串要用英文双引号，如 "nim"。
syntax-full-width = 这一行有全角标点或空格；字符串之外请使用半角符号。
syntax-advice = 每行应写成 key = "value"，引号和括号要配对，反斜杠要写两个。
escape-swallowed = 警告：在双引号里，\{ $word } 的反斜杠和首字母会被 TOML 当成转义而丢失。请写成 \\{ $word }，或把文字放在 '单引号' 里。
syntax-more = 从这里起还有 { $count } 行不是合法的 TOML。如果这个文件不是题库，请把它移出文件夹。
format-form = 请写 format = 1。
format-newer = 这个题库的格式是 { $format }，而当前版本只能读取格式 1，请升级 mexdrill。

## Keys

in-key = { $key }：{ $reason }
key-unknown = 这里不能使用键“{ $key }”。
keys-known = 可用的键有 { $known }。
key-missing = 缺少“{ $key }”。请加上，例如 { $key } = { $example }。
expected-string = 这里需要字符串，请加上英文双引号。
expected-boolean = 这里只能是 true 或 false，不加引号。
expected-text = 请写字符串，或 {"{"} en = "…", zh = "…" {"}"}。
expected-entries = 每一项都要以 [[{ $key }]] 开头，注意是双层方括号。
list-empty = 列表是空的，至少要有一项。
name-form = 名字不能为空，不能以“-”开头，也不能含有逗号。
id-repeated = id“{ $id }”已在 { $file }:{ $line } 用过，请换一个。
level-form = 难度是 1 到 5 的整数，不加引号。
ask-unknown = “{ $word }”不是题型。题型有 { $known }。
vars-form = 请写成表，例如 vars = {"{"} k = "2..5" {"}"}。
variable-name = 变量名要以字母开头且不能重复；g、wins 和 moves 已被占用。
position-list-form = 局面要写成一个字符串，例如 "3 4 5"。字符串列表表示从几个局面中任选一个。
wording-random = 这里的随机范围不会与局面一致。请在 vars 中抽取，再在这里引用变量。
hints-too-many = 每道题只有 { $limit } 条提示，请不要多写。

## Expressions

in-expression = 在“{ $text }”中：{ $reason }
expression-too-long = 表达式最多包含 { $limit } 个数、名字和符号，请把一部分移到 vars 中。
expression-unfinished = 末尾缺少一个数或右括号。
expression-unexpected = 这里不应出现“{ $found }”。表达式形如 1..k + 2 或 g == 0 && k > 2，内部不加花括号。
expression-overflow = { $operator } 的结果超出了范围，请使用更小的数。
caret-is-xor = ^ 表示异或。10 的幂请写成 1e{ $exponent }。
division-by-zero = 这里出现了除以 0，请修改除数的范围。
variable-unknown = “{ $name }”不是变量。请先在 vars 中定义再使用。
variable-not-number = “{ $name }”的值是文本，不能参与计算。请只给它数字。
brace-unclosed = 有一个花括号没有闭合。
brace-literal = 花括号里是表达式；要显示花括号本身，请连写两个。
template-too-long = 展开后超过了 { $limit } 字节，请缩短。

## Drawing

in-position = 抽到局面“{ $position }”时：{ $reason }
count-out-of-range = { $key } 的值是 { $value }，请保持在 0 到 { $most } 之间。
distinct-impossible = “each”抽不出 { $count } 个互不相同的部分。请扩大范围或减少个数。
require-never = 抽了 { $tries } 次都不满足“require”。请放宽条件或修改局面。
fact-unknown = 这个局面没有“{ $fact }”，请把它从“require”中去掉。
too-many-parts = 一道题最多有 { $limit } 个部分。
row-too-long = 这道题无法手算：没有已证明的规律，表又长于 { $limit }。请使用更小的堆。
ask-needs-value = 它没有可求的 SG 值。请改问“outcome”或“move”。
ask-needs-table = “table”题只能有一种游戏，且待填的格子为 1 到 { $limit } 个。请修改局面或 show_table。
always-wins = 警告：“{ $id }”抽到的全是必胜态，答案可以猜出来。请缩小范围，或用 vars 构造必败态。
always-loses = 警告：“{ $id }”抽到的全是必败态，答案可以猜出来。
range-needs-braces = 局面中的范围要放在花括号里，例如 {"{"}5..30{"}"}。
ask-needs-moves = 它的必胜走法难以求出或计数。请缩小局面，或改问“outcome”。
choices-known = 可选的值有 { $known }。
pattern-needs-table = “pattern”题需要单独一种不带前缀的单堆游戏，并且要有 show_table。
pattern-needs-cells = 表中至少要出现两个完整的周期，请把 show_table 增加到 { $cells }。
pattern-unproved = 没有定理或已证明的周期能给出答案，规律只能靠猜。请换一种规则。
