## Winning and losing positions, with no Grundy values

kind-label = 标记胜负
prompt-label = 从每一格出发，先走的人能赢就标 W，否则标 L。
advice-label = 给方括号里的格子输入 W 或 L，接着填下一格，填完按回车。
label-form = “{ $word }”不是标记。必胜请输入 W，必败请输入 L；也可以用 + 和 -。
ask-needs-labels = “label”题需要设置 values = false，而且游戏的走法不能把一部分拆开。
sheet-labels = 必胜（W）与必败（L）
notes-label-advice = { $cell } 必胜就输入 W，必败就输入 L。草稿不计分。
solution-labels = 依次是 { $labels }。
wrong-labels = { $count } 个标记里错了 { $wrong } 个。现在显示的是正确的标记，和你不同的加了方括号。
wrong-from-label = 第一个标错的位置是 { $cell }。
label-moves-to = 从那里一步能走到 { $options }，其中有没有 L？
label-no-move = 从那里还能走吗？
page-labels = 胜负表
label-won = { $cell } 是 W：它能一步走到 { $lost }，而那里是 L，轮到的对手必败。
label-lost = { $cell } 是 L：它只能走到 { $options }，全都是 W，轮到的对手必胜。
label-stuck = { $cell } 是 L：从它出发已经无路可走。
hint-labels = 按顺序一个个标：能一步走到某个 L 的是 W，走不到任何 L 的是 L。
hint-labels-so-far = 前面依次是：{ $labels }。
hint-label-last = 最后一个是 { $cell }。
slip-label-copied = 以为能走到 W 的位置就是 W。你走完就轮到对手了，所以要走到 L 才对。
slip-label-every = 以为每一步都走到 L 才算 W。怎么走由你决定，有一步能走到 L 就够了。
slip-won-parts-cancel = 以为两个必胜的游戏总会抵消。它们的和可能必胜，也可能必败。
page-parts-alone = 各部分单独看
part-is-won = W，必胜
part-is-lost = L，必败
part-won-alone = 单独玩 { $label }，先走的人必胜。
part-lost-alone = 单独玩 { $label }，先走的人必败。
parts-all-lost = 每一部分都必败，和也必败：你在哪一部分走，对手就在哪一部分应对。
parts-one-won = 只有一部分必胜，所以和必胜：把这一部分也走成必败态即可。
parts-several-won = 不止一部分必胜，只凭这些判断不了和的胜负，得逐一试走。
list-in-prose = { $first }、{ $second }
label-lost-one-move = { $cell } 是 L：它只能走到 { $option }，而那里是 W，轮到的对手必胜。
parts-twins = 两个部分完全一样，所以合起来必败：你怎么走，对手就在另一边照着走。
term-labels = 必胜态和必败态，都是对轮到走的人说的。能一步走到 L 的局面就是 W。
