# The course: home, cards, tests and what a round has changed.

track-foundations = 基础
track-classic = 经典博弈
track-techniques = 解题技巧
track-own = 你的题库
pane-course = 课程
pane-more = 更多
home-start = 开始
home-resume = 回到本轮
home-crack = 破解
home-topics = 选专题
home-introduction = 入门
home-explore = 打表
home-mock = 模拟赛
home-reviews-due = { $count } 项待复习
home-days = 已连续 { $days } 天
home-welcome = 按回车开始，每个新知识都会在题目旁边讲解。所有单元都可以直接进入；已经会的，选中后按 ! 测验跳过。
home-course-about = 一轮 { $count } 题，每一题都根据你上一题的表现来选。
home-course-with-reviews = 一轮 { $count } 题：先复习到期的内容，再学新的。
home-take-up-about = 接着做上次没做完的那一轮。
home-choose-a-unit = 请先用方向键选中一个单元。
course-nothing-new = 巩固练习，从最没把握的开始
unit-and-step = { $unit }：{ $step }
unit-about = { $about }
    { $standing }
unit-next = 接下来学：{ $step }。
unit-needs = 建议先学：{ $units }。也可以直接开始。
unit-passed = 已通过。还可以深入：{ $step }。
unit-complete = 已通过，拓展内容也都学完了。
step-of-level = 难度 { $level }
step-extra = 拓展
preview-unit = 回车开始练习，Ctrl-O 打开教程，! 测验跳过。三格表示通过，学完拓展内容得到第四格。
bar-test-out = 测验跳过
key-test-out = 已经会了？做几道题直接通过这个单元
key-crack = 破解一个游戏；选中技巧单元时，打开它的真题

card-example = 例
heading-easier = 先做道简单的：{ $heading }
heading-back = 退一步：{ $heading }
test-title = 单元测验
test-of = 测验 { $number }/{ $count }
test-passed = 测验通过，这个单元不用再从头学了。
test-failed = 答错一题，测验就结束了。可以练一练这个单元，也可以回主页再测一次。

summary-same-step = 第 { $numbers } 题错在同一个知识点：{ $name }。
summary-unit-passed = { $name }：已通过
summary-unit-begun = { $name }：有进展
summary-unit-learnt = { $name }，已学会：{ $steps }
summary-more-units = 还有 { $count } 个单元有变化，见主页
summary-level = 你的水平：{ $before } → { $after }。
summary-next = 接下来是“{ $next }”。
summary-go-on = 继续课程
summary-practise-unit = 练习这个单元

lesson-answer = 按回车作答，按 → 跳过。
lesson-ladder = 按 / 去破解“{ $name }”的竞赛真题。
bar-ladder = 真题
key-ladder = 打开这种技巧的竞赛真题
bar-read-on = 接着读
key-read-on = 回到这一页，看后面的讲解

setting-progress = 学习进度
setting-keep = 保留
setting-reset = 从头开始
setting-progress-about = 想从头开始，先按 → 再按回车。原来的进度会留一份备份。
setting-reset-confirm = 按回车将清空课程进度、水平、错题本和没做完的一轮。原来的进度会留一份备份。
reset-done = 进度已重置。要恢复，请运行：{ $command }
reset-nothing = 还没有任何进度，不需要重置。
unit-needs-many = 建议先学：{ $name }，以及另外 { $more } 个单元。也可以直接开始。
test-over = 测验结束
