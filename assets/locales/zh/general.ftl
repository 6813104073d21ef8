in-field = 字段“{ $name }”：{ $reason }
in-item = 下标 [{ $index }] 处：{ $reason }
field-type-unknown = “{ $word }”不是一种类型。类型有 { $known }。
field-is-int = 一个整数
field-is-list = 一个整数列表
field-is-rows = 若干行整数
field-is-text = 一个字符串
field-is-words = 若干个字符串
field-is-grid = 若干行等长的字符
field-is-graph = 若干条边
field-misfit = { $found } 不合适：这个字段应是{ $wanted }，例如 { $example }。
field-blank = 没有给出它的值。请写成 { $example } 这样；空列表写 []，空字符串写 ""。
field-too-long = 一个字段最多有 { $limit } 项。
field-length-range = 长度必须在 0 到 { $limit } 之间。
field-range-form = 范围请写成 1..5（含两端），或者只写一个数。
field-number-inexact = { $number } 不是 64 位整数。请把每一位都写出来。
field-json = JSON 无法读取：{ $detail }。
field-text-spaces = 含空格的字符串要加引号，例如 "a b"。
field-grid-ragged = 第 { $row } 行长度为 { $length }，第一行却是 { $first }。网格的每一行必须等长。
field-vertex-zero = 顶点从 1 开始编号。如果你的编号从 0 开始，请都加 1。
field-vertex-beyond = 有一条边用到了顶点 { $vertex }，但一共只有 { $count } 个顶点。
field-tree-cycle = 边 { $from }-{ $to } 构成了环，而树没有环。请删掉它，或把字段的类型改成 "graph"。
field-tree-apart = 顶点 1 与顶点 { $vertex } 不连通，所以这不是一棵树。请补上边，或把字段的类型改成 "graph"。
field-graph-object = 图请写成 [[1,2],[2,3]]，或 {"{"}"vertices":4,"edges":[[1,2]]{"}"}。
field-edge-form = “{ $found }”不是一条边。请给出两个端点，例如 1-2，不要写点数和边数。
field-given-differs = 各个子游戏共用这个字段，它不能有两个值。请用“+”加游戏名把两个局面连起来。
field-turn-form = “turn”为 0 表示先手，为 1 表示后手，不能是 { $found }。
field-twice = “{ $name }”给了两次。请只留一个。
field-unknown = 没有字段“{ $name }”。字段有 { $known }。
field-unnamed = 不清楚“{ $found }”是哪个字段的值。请写出字段名，例如 { $example }。

script-kind-nothing = 空值
script-kind-letter = 一个字符
script-misfit = { $found } 不是{ $wanted }。
script-in-call = 在“{ $call }”中：{ $reason }
script-field-count = “{ $call }”要为 state 的每个字段给一个值：{ $call }({ $names })。这里给了 { $count } 个。
script-edge-one-way = 顶点 { $from } 的邻接表里有 { $to }，{ $to } 的邻接表里却没有 { $from }。改一条边时，两端都要改。
script-call-misplaced = “{ $call }”只能用在 moves 里。在这里，脚本的最后一个表达式就是结果。
script-player = “{ $call }”的参数为 0 表示先手，为 1 表示后手，不能是 { $number }。
script-not-rows = 给出行和列时，“changed”的第一个参数必须是二维的。
script-no-letter = 没有编码为 { $code } 的字符。
script-move-method = “{ $name }”要接在通用游戏的一步操作后面，例如 game(n):to(n - 1).{ $name }(…)。
script-ending-form = “{ $name }”用来结束通用游戏（如 game(n):…），写法是 win()、lose()、draw()、winner(0) 或 score(5)。
script-changes-given = given 字段、参数和常量不能修改。请先复制一份再改：let b = a;
habit-letter = 这里字符和数不能混用。请写 s[i] == '1'；取数字用 ord(s[i]) - ord('0')，转回字符用 chr(n)。
condition-form = 它的结果是 { $result }，但条件必须给出 true 或 false。

general-summary = 任意竞赛博弈题：用脚本描述带名字的字段（数组、字符串、网格、树和图），可以计分，也可以自定终局。
general-as-script = 一个局面是 { $fields }。它的操作是：{ $source }{" "}
general-ending-score = 双方都希望自己的净胜分尽量大。
general-ending-stuck = 若脚本没有宣布结果，无法操作的一方输。
general-endless-draw = 游戏永不结束时算平局。
general-endless-first = 游戏永不结束时算先手胜。
general-endless-second = 游戏永不结束时算后手胜。
general-signature-form = 请把字段写在括号里，后面跟冒号和脚本，例如 game(a:list,k):SCRIPT 或 rule(x,y):SCRIPT。
general-rule-form = “rule(…)”的括号里是 1 到 { $limit } 个数的名字。要用其他类型，请写 game(a:list,k):SCRIPT。
general-turn-is-taken = “turn”用来表示轮到谁。请给这个字段换个名字。
general-name-is-keyword = “{ $word }”是脚本的关键字。请换个名字。
general-no-state = state 至少要有一个字段，例如 n。
general-too-many-fields = “state”和“given”各自最多有 { $limit } 个字段。可以把几个数放进一个列表。
general-needs-on = 请说明它放在哪个字段上，例如 on = "t"。
general-on-what = 它不能放在“{ $name }”上。请写一个列表、字符串、网格或图字段，且那个字段自己没有 on。
general-cannot-stand = 棋子必须是 int 或 list；"values" 必须是 list 或 text。
general-on-started = 它放在“{ $name }”上，而“{ $name }”有 start。请给它也写一个 start。
general-values-count = 它有 { $count } 项，图却有 { $vertices } 个顶点。请给每个顶点一项。
general-needs-goal = 脚本调用了“{ $call }”，所以需要 goal = "score"。
general-score-has-no-winner = 计分游戏由得分决定胜负，不能调用“{ $call }”。请用 score(x) 结束游戏，或者去掉计分。
general-endless-score = 计分游戏必须能结束，不能使用“endless”。要计算追逐的步数，请用 winner(p) 加“endless”，再看结果里的 remoteness。
general-plus-needs-impartial = “plus”只能用于公平游戏，即不用 turn、next、自定终局、“endless”和计分的游戏。请把两部分放进同一个列表。
general-value-needs-impartial = 只有公平游戏才有“value”。请改用“outcome”或“score”。
general-short-cut-misfit = 计分游戏的公式写在“score”里，其他游戏写在“outcome”或“value”里。
general-short-cut-wrong = { $game }，局面 { $part }：“{ $key }”给出 { $claimed }，按操作搜索却得到 { $searched }。请改正其中一个脚本；结果都是对当前行动方而言的。
general-outcome-form = “outcome”给出了 { $result }，但它必须给出 true、false、"draw"，或者不给结果。
general-score-form = “score”给出了 { $result }，但它必须给出一个数，或者不给结果。
general-starter-form = 它给出了 { $result }，但必须是 0（先手）或 1（后手）。
general-set-too-large = 通用游戏的集合最多有 { $limit } 个元素。请在脚本里判断，例如 is_prime(t)。
general-one-part = 只有公平游戏才能有多个子游戏。如果“|”是字符串的一部分，请给字符串加引号。
general-field-missing = 局面缺少字段“{ $name }”。请写成 { $example } 这样。
general-cycle-advice = 如果游戏本来就可能永不结束，请说明此时谁胜：题库里写 endless = "draw"、"first" 或 "second"，命令行里写 game(n,endless=draw):…。
general-fields-form = 请给出字段及其类型的表，例如 {"{"} a = "list", k = "int" {"}"}。
general-judge-form = 请给出一个表，例如 {"{"} input = "{"{"}n{"}"}", says = "Alice,Bob" {"}"}。
general-sample-form = 每个样例都是一个表，例如 {"{"} position = "a=4,7,2", answer = "first" {"}"}。
general-answer-form = “{ $answer }”不是合法的答案。请写 first、second、win、lose、draw、一个数，或 judge 的“says”会输出的内容。
general-sample-wrong = 样例的答案是 { $answer }，按规则却得到 { $found }。请改正规则或样例。
general-key-misfit = 这个键只用于由普通数字组成的 state。在字段表里，不计顺序的列表请用 "multiset"。
general-key-only = 这个键只用于通用游戏，它的 state 是一个表，例如 state = {"{"} n = "int" {"}"}。
sum-script-unended = 无法判断脚本在哪里结束。请把它写成单独的一个参数，或者以“;”或“{"}"}”结尾。

general-change = { $place }：{ $before } → { $after }。
general-pass = 局面不变。
general-gain = 得 { $gain } 分。
general-moves-again = 同一方继续操作。
general-move-ambiguous = 这可能是 { $first }，也可能是 { $second }。请写得更完整些。
forms-fields = 输入操作的名字或它改变的内容，例如 { $example }；也可以在棋盘上选。
no-value-general = 它没有 SG 值：脚本区分了双方，或者自定了胜负，所以不能用异或。
outcome-drawn = 平局。
outcome-second-moves-wins = 轮到后手操作，后手必胜。
outcome-second-moves-loses = 轮到后手操作，后手必败。
measure-seconds-score = 从这里起双方都按最优策略，后手得分减先手得分为 { $score }。
solve-remoteness = 胜方求快、败方拖延时，还要走 { $moves } 步。
page-options = 后继
mex-of-options = 一个局面的 SG 值，是它所有后继的 SG 值的 mex。
mex-of-nothing = { $part } 无法操作，所以 SG 值为 0。
mex-option-worth = 这一步留下 { $left }，它的 SG 值是 { $arithmetic }。
mex-of-these-options = 所以 { $part } 的 SG 值是 mex{ $set } = { $value }。
mex-of-more-options = 还有更多后继没有列出。把它们都算上，{ $part } 的 SG 值是 { $value }。
search-method-endless = 局面可能重复，所以胜负要从终局倒推；始终推不到的局面就会永不结束。
search-option-again = 这一步得 { $gain } 分，留下 { $after }，仍由同一方操作并净胜 { $reply } 分，所以合计 { $lead }。
again-wins-from = 这一步留下 { $after }，仍由同一方操作，并且必胜。
again-loses-from = 这一步留下 { $after }，仍由同一方操作，并且必败。
prompt-seconds-score = 从这里起双方都按最优策略，后手得分减先手得分是多少？
scoring-not-played = 双方同时出价，所以不能询问某一步操作。请询问得分，或试试“mexdrill play”。
ask-needs-no-score = 计分游戏只有最优操作，没有必胜操作。请改用“best-move”、“score”或“play”。
bidding-open = 这里 A 先公开出价；在最优策略下这不影响结果。A 持有标记时 marker 为 0。
duel-your-turn-again = 仍然轮到你。
duel-level = 平局。
duel-endless = 局面重复出现，游戏将永不结束。
duel-points-lost = 第 { $number } 步 { $chosen } 丢了分：在 { $position } 应走 { $better }。
general-token-beyond = 没有顶点 { $vertex }：图只有 { $vertices } 个顶点。
general-no-small-position = 没有一个小局面满足“where”，因此无法检验、列举或练习。请修改各字段的范围。
option-lasts = 共 { $moves } 步
general-named = “{ $name }”。
duel-lead = 你目前净胜 { $lead } 分。
duel-final-lead = 你最终净胜 { $lead } 分。
drill-no-moves = 它的小局面都没有可供选择的操作。请检查脚本和各字段的范围。
turn-mistaken = { $chosen } ✗
general-token-off = 如果规则用这个数表示棋子不在图上，请把它写进这个字段的 "each"。
general-edges-lost = { $place }：删去边 { $edges }。
