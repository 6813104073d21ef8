## Winning and losing positions, with no Grundy values

kind-label = Label won and lost
prompt-label = Mark each place W if whoever moves from there wins, or else L.
advice-label = Type W or L for the place at the cursor, then the next, then Enter.
label-form = "{ $word }" is no label. Type W for won and L for lost, or + and -.
ask-needs-labels = A "label" question needs values = false, and a game whose moves never split a part.
sheet-labels = Won (W) or lost (L)
notes-label-advice = Type W if { $cell } is won, or L if it is lost. Notes cost nothing.
solution-labels = In order: { $labels }.
wrong-labels = { $wrong } of { $count } { $wrong ->
        [one] is
       *[other] are
    } wrong. The right labels are shown, with brackets where yours differ.
wrong-from-label = Your first wrong label is at { $cell }.
label-moves-to = From there a move goes to { $options }. Is any of those L?
label-no-move = Is there any move from there?
page-labels = Won and lost
label-won = { $cell } is W: a move goes to { $lost }, which is L, so the opponent then loses.
label-lost = { $cell } is L: its moves go only to { $options }, all W, so the opponent then wins.
label-stuck = { $cell } is L: there is no move from it.
hint-labels = Go in order. A place is W if some move goes to an L, and L if none does.
hint-labels-so-far = So far: { $labels }.
hint-label-last = The last is { $cell }.
slip-label-copied = marking a place W when a move goes to a W. After your move it is the opponent's turn, so you need an L.
slip-label-every = asking every move to go to an L. You choose your move, so one is enough.
slip-won-parts-cancel = taking two won games to cancel. Their sum may be won or lost.
page-parts-alone = Each part alone
part-is-won = W, won
part-is-lost = L, lost
part-won-alone = Played alone, { $label } is won for whoever moves first in it.
part-lost-alone = Played alone, { $label } is lost for whoever moves first in it.
parts-all-lost = Every part is lost, so the sum is: the opponent answers each move in the same part.
parts-one-won = Just one part is won, so the sum is: make that part lost too.
parts-several-won = Several parts are won. That does not settle the sum, so try the moves.
label-lost-one-move = { $cell } is L: its only move goes to { $option }, which is W, so the opponent then wins.
parts-twins = The two parts are the same, so the sum is lost: the opponent copies each move in the other part.
term-labels = Won and lost, for the player about to move. A position is W if some move leads to an L.
page-bundles = Bundles
bundles-method = Split each number into bundles of 8, 4, 2 and 1, always taking the largest that fits.
bundles-of = { $number } is { $sizes }.
bundles-left = Equal bundles cancel in pairs. That leaves { $sizes }, so the xor is { $total }.
frame-binary = Binary
option-played = After { $chosen }: { $verdict }.
take-or-leave = To take { $number }, type A-{ $number }. To leave { $number }, type A>{ $number }.
