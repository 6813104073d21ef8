## The store

profile-form = “{ $word }”不能用作档案名。请使用不超过 { $limit } 个文字、数字、空格、- 或 _。
home-unknown = 找不到当前用户的数据目录。请把 MEXDRILL_HOME 设为用来保存进度的文件夹。
store-failed = { $path }：{ $reason }。请腾出空间，或把 MEXDRILL_HOME 设为可写的文件夹。
store-busy = { $path } 正被另一个 mexdrill 占用，请关闭后重试。
store-newer = { $path } 由更新版本的 mexdrill 写入，未作任何改动。请升级，或用 --profile 换一个档案。
store-damaged = 进度文件已损坏，原文件保留为 { $path }，从中恢复了 { $count } 条答题记录。
drafts-unreadable = 一场未完成的模拟赛有部分记录无法读取，已保留为 { $path }。{ $reason }
store-damaged-again = { $path } 刚写入就损坏了，磁盘可能有故障。请把 MEXDRILL_HOME 设为另一块磁盘上的文件夹。
store-rescue-waits = { $path } 暂时无法修复：{ $reason }。文件没有改动，下面是还能读出的进度。腾出空间后会自动重试。
store-recovered = 已从 { $path } 找回 { $count } 条作答记录。
store-set-aside = 进度文件出过问题，详情在退出时显示。
not-saving = 进度未能保存，退出时会显示原因。
not-saved = 进度未能保存。
import-newer = 这是更新版本的 mexdrill 导出的，请升级后再导入。
import-not-attempt = 这不是“mexdrill export”导出的答题记录（{ $detail }）。
import-out-of-range = “{ $key }”的值超出范围，请重新导出。
import-too-large = 导入的文件不能超过 { $limit } MiB，请按行拆分。
import-store-empty = 这是一个进度文件，但从中读不出任何作答记录。
import-nothing = 没有导入任何记录。
import-done = 新增 { $added } 条答题记录，已有 { $known } 条。

## Rounds

repeat-unknown = 题库中没有“{ $code }”对应的题目。请完整复制退出时显示的命令。
question-inconsistent = 题型与局面不符。
closing-score = 已答 { $answered } 题，答对 { $correct } 题。
closing-same-round = 重做这一轮：{ $command }
closing-same-questions = 重做这些题：{ $command }
heading-review = 复习：{ $heading }
heading-weak = 薄弱点：{ $heading }
heading-new = 新内容：{ $heading }
no-help-on-the-clock = 冲刺、模拟赛和测验中没有提示，结束后可以回顾。
sprint-score = 得分 { $score }
sprint-right = ✓ 答对了
sprint-miss = ✗ 扣 { $cost } 秒。{ $verdict }
sprint-new-best = 刷新个人纪录：{ $score } 分。
sprint-best = 个人纪录是 { $best } 分。
mock-no-play = 模拟赛不含人机对弈题，请选择其他题型。
mock-fingerprint = 试题指纹：{ $fingerprint }。
mock-again = 让别人做同一套题：{ $command }
mock-sheet = 答题卡
mock-blank = 未作答
mock-unreadable = 未写完或无法识别
mock-hand-in = 交卷（已答 { $answered }/{ $count } 题）
mock-sheet-advice = 交卷或时间用完之前，答案都可以修改。

## The menu and the settings

menu-continue-timed = 仍在计时
menu-sprint = 限时冲刺
menu-sprint-about = 三分钟，答错一题扣十秒
menu-sprint-best = 三分钟，挑战个人纪录 { $best } 分
menu-mock = 模拟赛
menu-mock-about = 从你的水平起的十道题，限时，交卷后评分
menu-notebook = 错题本
menu-notebook-about = 回看错题，或再做一遍
menu-stats = 统计
menu-stats-about = 正确率、用时和最薄弱的专题
menu-settings = 设置
menu-settings-about = 语言（F2：English）、符号、每轮题数、重置进度
setting-language = 语言
setting-chinese = 中文
setting-language-about = 在任何界面按 F2 都能切换。
setting-symbols = 符号
setting-symbols-about = 如果 ⊕ ● → 或横线显示得过宽、导致错位，请选 ASCII。
setting-length = 每轮题数
setting-length-about = 模拟赛和带 --seed 的练习不受影响，人人相同。
settings-syntax = 第 { $line } 行第 { $column } 列不是合法的 JSON（{ $detail }）。
settings-unused = 已改用默认设置。请修正这个文件；也可以在菜单里改一项设置，原文件会保留为 settings.damaged.json。
settings-value = “{ $key }”不能是 { $value }，已改用默认值。可以写 { $allowed }。
settings-have-faults = settings.json 有错误，退出时显示。

## The notebook

notebook-all = 全部错题
notebook-uncorrected = 尚未订正
notebook-empty = 还没有错题。以后答错的题会连同你的答案和草稿一起记在这里。
notebook-none-shown = 没有符合筛选条件的错题。
notebook-gone = 无法打开这道题。
notebook-answer = 你的答案是 { $answer }。
notebook-no-answer = 你没有作答，或输掉了对局。
notebook-corrected = 之后已经订正。
notebook-cause = 可能的错因：{ $name }
notebook-turning-point = 对局是在这个局面失手的。

## The stats

seconds = { $seconds } 秒
level-of-five = { $level } / 5
stats-overview = 总览
stats-topics = 各专题
stats-mistakes = 错因
stats-empty = 还没有答题记录，做完第一轮就有图表了。
stats-accuracy = 正确率
stats-median = 用时中位数
stats-answered = 已答题数
stats-level = 水平
stats-best-sprint = 冲刺纪录
stats-due = 待复习
stats-topic = 专题
stats-level-chart = 水平变化（按答题顺序）
stats-level-note = 水平是指不看提示能答对约四分之三的难度。题目难度由模型标注，仅供参考。
stats-no-mistakes = 还没有发现可归因的错误。
stats-weakest = 最薄弱的专题：{ $name }。按 Enter 专项练习。
stats-weakest-command = 最薄弱的专题：{ $name }。专项练习：{ $command }
mistake-name = { $id ->
        [added] 把 SG 值相加而不是异或
        [or] 用了按位或而不是异或
        [xor-of-sizes] 异或了堆的大小而不是 SG 值
        [not-mex] mex 求错
        [split] 分裂的后继处理有误
        [collapsed] 只看胜负，没有用 SG 值
        [off-by-one] 表错开了一位
        [preperiod] 在进入周期之前就套用周期
        [normal-play] 误用了正常规则的结论
        [sj-misused] 误用了 SJ 定理
        [wrong-stairs] 异或了错误的台阶或间隔
        [plain-xor] 把 Nim-K 当成了普通 Nim
        [limit-ignored] 忽略了取子上限
        [ends-at-equal] 以为两数相等时游戏就结束
        [coin-index] 硬币编号的起点有误
        [plain-product] 把 Nim 积算成了普通乘积
        [plus-one-outside] 删边游戏中先异或后加一
        [draw-as-loss] 把平局当成了必败
        [greedy] 总是贪心地取最多
        [label-copied] 以为要走到必胜态
        [label-every] 以为每一步都得必胜
        [losing-move] 走法不能保证获胜
       *[other] { $id }
    }
mock-under-way = 模拟赛还在进行。再选一次就会交卷。
round-under-way = 有一轮还没做完。再选一次会结束它，开始新的一轮。
mock-your-choice = 你的选择：{ $choice }
lesson-may-help = 按 Ctrl-O 可以查看这个专题的教程。
stats-count = 题数
stats-mistakes-note = 只有草稿能证实、或几乎不可能是巧合的错因，才会计入这里。
paused-none = 没有未完成的一轮。
paused-waits = 上次没做完的一轮还在菜单里（按 Esc）；在这里答题后它会被替换。
paused-other-bank = 那一轮用的是别的题库。要继续请运行：{ $command }
paused-gone = 那一轮已经打不开了。
paused-not-kept = 没能保存这一轮，下次启动时无法继续。
paused-unreadable = 无法读取没做完的那一轮，文件已另存为 { $path }。已经作答的记录不受影响。{ $reason }
profile-new = 档案“{ $name }”还没有任何记录。
profile-see-list = 可用 mexdrill profiles 查看所有档案。
profile-forgotten = 不带档案名时还没有任何记录。是不是忘了加 --profile？
profile-unnamed = （未指定档案）
profiles-none = 这台机器上还没有人做过题。用 mexdrill --profile 名字 可以新建档案。
profiles-name = 档案
profiles-last = 最近一次作答
store-unread = 无法读取 { $path }：{ $reason }。如果是文件损坏，带上对应的 --profile 运行 mexdrill stats 可以修复。
import-other-profile = 这些记录是档案“{ $name }”导出的，现在已并入当前的进度。只想查看学生的成绩而不合并，请用 mexdrill class。
mock-own-banks = 模拟赛不使用你的 banks 文件夹，这样同一条命令在每个人那里都是同一份试卷。要用其中的题目，请加上 --bank { $folder }，并把同样的文件发给学生。
