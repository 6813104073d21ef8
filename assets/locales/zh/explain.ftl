## Mex tables

cell-terminal = { $cell } 没有任何走法，所以后继的集合是空集。
cell-posed = g({ $cell }) 等于它 { $count } 个后继的 SG 值的 mex，也就是这些值中没有出现的最小非负整数。
cell-earlier-known = 前面的格子也是这样算出来的，按 Home 可以从头推起。
cell-mex = 第一个空位是 { $mex }，所以 g({ $cell }) = mex{ $set } = { $mex }。
cell-wins = 它能走到 SG 值为 0 的局面，所以单独来看是必胜态。
cell-loses = 它走不到 SG 值为 0 的局面，所以单独来看是必败态。
option-single = 表中已有 { $formula } = { $value }。
option-split = 分出的几部分是互相独立的游戏，合起来算一个后继，值是它们的异或：{ $values } = { $value }。
option-repeats = 这个值已经出现过，重复不影响 mex。
options-of = { $cell } 的后继：
no-options = 无法操作
and-more = ……还有 { $count } 个
ruler-heading = 已出现

## Xor and mex

page-xor = 异或
split-is-a-sum = 每步只能动其中一部分，所以它们构成游戏的和，和的 SG 值是各部分的异或。
split-worth = 所以这个后继的值是 { $working } = { $value }。
xor-method = 把各数写成二进制，每一位分别相加，不进位。
xor-odd = 权值为 { $place } 的这一位有 { $ones } 个 1，是奇数，结果为 1。
xor-even = 权值为 { $place } 的这一位有 { $ones } 个 1，是偶数，结果为 0。
mex-method = 集合的 mex 是 0, 1, 2, … 中第一个不在集合里的数。把每个数标在数轴上。
mex-mark = 标出 { $value }。
mex-repeat = { $value } 已经标过，重复不影响结果。
mex-result = 从 0 数起，第一个空位是 { $mex }，所以 mex{ $set } = { $mex }。
more-hidden = { $arrow } 还有 { $count } 行
