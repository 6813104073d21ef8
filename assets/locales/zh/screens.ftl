## Everywhere

too-small = 请把窗口调到至少 { $width } × { $height }，进度不会丢失。
bank-has-faults = 你的题库有 { $count } 个错误（退出后可见），其余题目已加载。

## Menu

menu-title = 博弈论练习
menu-continue = 继续
menu-continue-about = 已答 { $answered }/{ $count } 题
menu-results = 上一轮
menu-results-about = 回顾，或重做错题
menu-choose = 选择专题和难度
menu-choose-about = 从 { $count } 道题里按专题、难度和题型挑选
menu-help = 帮助
menu-quit = 退出

## Picker

picker-heading = 各难度的题目数
picker-kind = 题型
picker-empty = 这里没有题目，请选一个有数字的格子。
any-level = 不限
any-kind = 不限
all-topics = 全部专题
all-topics-about = 从难度 3 起不再告诉你是哪种游戏，认出模型也是考点。
pace-any = 各种难度都有，用时从几秒到几分钟。
pace-1 = 难度 1：心算，大约十秒。
pace-2 = 难度 2：大约半分钟。
pace-3 = 难度 3：借助草稿表，大约一分钟。
pace-4 = 难度 4：一到两分钟。
pace-5 = 难度 5：需要几分钟。

## Questions and feedback

question-heading = { $name }，难度 { $level }
number-of = 第 { $number }/{ $count } 题
retry-of = 重做第 { $number }/{ $count } 题
streak = 连对 { $streak }
not-counted = 输入有误，不扣分。{ $reason }
pick-move = { $name }：用 ←→ 切换走法，用 ↑↓ 换一个。
sheet-values = SG 值表
no-twin = 这道题目没有别的局面了。

## Summary

summary-title = 本轮结束
summary-score = 共 { $count } 题，答对 { $correct } 题。
summary-retry = 重做 { $count } 道错题
summary-again = 再来一轮

## Stepper

why-cell = 为什么 g({ $cell }) = { $value }
status-options = 共 { $count } 个后继
status-option = 后继 { $number }/{ $count }
status-slide = 第 { $number }/{ $count } 步
status-playing = 播放中：{ $place }
status-browsing = 选择格子
status-end = 推导完毕
status-end-inner = 完毕，按 Esc 返回上一层

## Help

help-keys = 按键（^ 表示 Ctrl）
help-terms = 术语
help-moves = 走法的写法
term-mex = 集合中没有出现的最小非负整数。
term-grundy = 局面的 SG 值：它所有后继（走一步能到的局面）的 SG 值的 mex。SG 值为 0 当且仅当先手必败。
term-xor = 按位异或，即 C++ 中的 ^。互相独立的几部分合起来，SG 值是各部分的异或和。
term-outcomes = N 是必胜态（先手胜），P 是必败态（后手胜）。
form-leave = 把 A（或大小为 7 的那部分）变成 2。也可以写成 ->。
form-split = 把 A 分成 2 和 4；或把一对数变成 2,4。
form-take = 从中取走 2 个。只有一堆时可以写“取2”。
form-whole = 走完之后的整个局面。
form-none = 没有必胜走法，也可以写“无”。
help-formulas = 公式的写法
formula-result = 最后一个表达式就是结果。数都是 64 位整数，不能与 true、false 混用。
formula-let = 定义变量，不写类型。自增写 s += 1;
formula-if = 必须有花括号，也用来代替 c ? 1 : 0。
formula-for = 也可以写 for i in 1..=n。还有 while、break 和 return。
formula-fn = 定义函数。它只能使用自己的参数，可以递归。
formula-list = 还有 a.push(x)、a.contains(x)、a.map(|x| x % 3)；新建数组用 filled(n, 0)。
formula-of-lists = 还有 sum、min、max、sorted、reversed 和 count(a, x)。
formula-of-numbers = 还有 lowbit、ilog2、isqrt、gcd、abs、is_prime、prime_factors、divisors、digits(n, base) 和 2 ** k。
pick-only = 用 ←→ 切换走法。
jottings = 草稿
with-hints = { $kind }（看了提示）

## Lessons

menu-introduction-about = 边玩边学的简短入门
menu-lessons = 教程
menu-lessons-about = 各专题讲解、通用做法和定理速查
page-counting = 计数
count-try-each = 逐个试每种走法，数出让对手必败的那些。
count-winners-only = 走法太多，这里只列出必胜的那些。
count-wins = 走 { $chosen } 之后（{ $left }），对手必败。
count-reaches-loss = 走到 { $left }，对手必败。
count-reaches-win = 走到 { $left }，对手必胜。
count-so-far = 这是第 { $found } 种。
count-total = 所以必胜走法的种数是 { $sum }。
page-count = { $count } 页
page-of = 第 { $number }/{ $count } 页
lesson-play = 按回车和电脑下一局，按 → 继续阅读。

## Explorer

menu-explore = 打表找规律
menu-explore-about = 把 SG 值排成表，观察规律
choose-game = 输入一个游戏或自己的规则，也可以用 ↑↓ 选择。
row-width = 每行 { $columns } 个
losing-cells = 必败态：{ $cells }
lens-values = SG 值
lens-losing = 必败态
lens-binary = 二进制
lens-plot = 散点图
summary-same-slip = 第 { $numbers } 题像是同一个错误：{ $name }。
pane-rule = 规则
pane-board = 局面
pane-board-picking = 局面：选走法
pane-board-marking = 局面：做标记
pane-pad = 二进制竖式
pane-hints = 提示
pane-answer = 答案
pane-values = 计算
pane-explanation = 讲解
space-steps = 按空格逐步查看
sheet-notes = 草稿表
advice-after-miss = 也可以直接按回车看答案。
hint-offer = 按 Ctrl-T 最多可以看三条提示：思路、要用的值、只差最后一步。
pick-place = { $name }：用方向键选择走到哪里，按空格换一个。
pick-place-only = 用方向键在图上选择走法。
pick-across = { $name }：用 ↓↑ 切换走法，用 ←→ 换一个。
pick-no-move = { $name }：无法操作，按空格换一个。
notes-advice = 在这里写 g({ $cell })，或用 W 标必胜、L 标必败。草稿不计分。
marks-advice = 在这里写一个数，或用 W 标必胜、L 标必败、D 标平局。
pad-row-advice = 输入一个数，竖式会把它写成二进制。
pad-digit-advice = 写下 { $place } 这一位的结果。
jottings-advice = 这里可以随便写，草稿不计分。
pane-questions = 题目
pane-score = 成绩
pane-preview = 预览
pane-next = 下一步
pane-example = 例子
pane-examples = 示例
pane-findings = 观察
quit-confirm = 这一轮还没做完。确定退出请按回车。
menu-take-up = 没做完的一轮
preview-continue = 回到刚才的那一轮，从离开的地方继续。
preview-take-up = 接着做上次没做完的那一轮，题目、答案和草稿都还在。如果在新的一轮里答了题，它就会被替换。
preview-drill = 每一题都根据你上一题的表现来选：先复习到期的内容，再练薄弱点，然后学课程的下一步。新知识附有讲解，答错后会换一道更简单的。
preview-introduction = 写给会 C++、没学过博弈论的人。先玩一个小游戏，再给它的局面标出胜负。
preview-explore = 选一个游戏或输入自己的规则，就能看到它的表。调整行宽让各列对齐，再输入一个公式，看它在哪里不成立。
preview-sprint = 三分钟，没有提示。从你的水平开始，每答对四题难度加一，答错一题扣十秒。
preview-mock = 限时完成一套题。可以来回翻看、修改答案，交卷后才判分。
preview-notebook = 你答错过的每一道题，连同当时的答案和草稿。可以复盘、重做，或者再来一道同类题。
preview-stats = 你的水平变化、各专题的正确率和速度，以及最常犯的错误。
preview-settings = 设置语言、每轮题数，符号显示不正常时改用纯 ASCII；也可以让课程从头开始。
preview-quit = 每次作答都会立即保存。没做完的一轮下次启动时可以继续（限时模式除外）。
pane-derivation = 推导
marks-offer = 按 Tab 可以做标记
titled-idea = 【{ $title }】{ $idea }
put-right = 不过成绩以第一次的答案为准：
jottings-offer = 这里可以随便打草稿
