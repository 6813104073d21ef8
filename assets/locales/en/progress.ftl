## The store

profile-form = "{ $word }" cannot name a profile. Use up to { $limit } letters, digits, spaces, - and _.
home-unknown = This system gives you no data folder. Set MEXDRILL_HOME to a folder for your progress.
store-failed = { $path }: { $reason }. Make room, or set MEXDRILL_HOME to a folder that you can write to.
store-busy = { $path } is held by another copy of mexdrill. Close it and try again.
store-newer = { $path } is from a newer mexdrill, and was left unchanged. Upgrade, or use another --profile.
store-damaged = Your progress file was damaged, and is kept as { $path }. Attempts rescued from it: { $count }.
drafts-unreadable = Part of an unfinished mock contest cannot be read, and is kept as { $path }. { $reason }
store-damaged-again = { $path } was damaged as soon as it was written, so the disk may be failing. Set MEXDRILL_HOME to a folder on another.
store-rescue-waits = { $path } cannot be mended yet: { $reason }. It is unchanged, and what can be read of your progress is shown. Make room, and it is tried again.
store-recovered = Attempts brought back from { $path }: { $count }.
store-set-aside = There was trouble with your progress files. Details on leaving.
not-saving = Progress is not being saved. The reason is shown on leaving.
not-saved = Progress was not saved.
import-newer = This was exported by a newer mexdrill. Upgrade, and import it again.
import-not-attempt = This is not an attempt as "mexdrill export" writes it ({ $detail }).
import-out-of-range = "{ $key }" is out of range. Export the file again.
import-too-large = An import may be at most { $limit } MiB. Split the file between lines.
import-store-empty = This is a progress store, but no attempt can be read from it.
import-nothing = Nothing was imported.
import-done = Added { $added } { $added ->
        [one] attempt
       *[other] attempts
    }. Already here: { $known }.

## Rounds

repeat-unknown = "{ $code }" names no round of this bank. Copy the whole command from the closing line.
question-inconsistent = Its kind of question does not fit its position.
closing-score = { $answered } answered, { $correct } correct.
closing-same-round = Same round again: { $command }
closing-same-questions = Same questions again: { $command }
heading-review = Review: { $heading }
heading-weak = Weak spot: { $heading }
heading-new = New: { $heading }
no-help-on-the-clock = There is no help in a sprint, a contest or a test. It comes at the end.
sprint-score = score { $score }
sprint-right = ✓ Correct
sprint-miss = ✗ { $cost } s lost. { $verdict }
sprint-new-best = A new best: { $score }.
sprint-best = Your best is { $best }.
mock-no-play = A mock contest has no games against the engine. Choose other kinds of question.
mock-fingerprint = Fingerprint of the questions: { $fingerprint }.
mock-again = The same contest for anyone: { $command }
mock-sheet = Answer sheet
mock-blank = blank
mock-unreadable = unfinished or unreadable
mock-hand-in = Hand in ({ $answered } of { $count } answered)
mock-sheet-advice = Any answer can be changed until you hand in, or the time is up.

## The menu and the settings

menu-continue-timed = The clock is running
menu-sprint = Sprint
menu-sprint-about = Three minutes; a miss costs ten seconds
menu-sprint-best = Three minutes to beat your best of { $best }
menu-mock = Mock contest
menu-mock-about = Ten questions from your level up and a clock, marked at the end
menu-notebook = Mistakes
menu-notebook-about = Reopen a past miss, or try it again
menu-stats = Stats
menu-stats-about = Accuracy, speed and your weakest topic
menu-settings = Settings
menu-settings-about = Language (F2: 中文), symbols, round length, starting afresh
setting-language = Language
setting-chinese = 中文
setting-language-about = F2 switches it on any screen.
setting-symbols = Symbols
setting-symbols-about = Choose ASCII if ⊕ ● → or the lines look too wide, and push the text out of line.
setting-length = Round length
setting-length-about = A mock contest, and a round with --seed, stay the same for everyone.
settings-syntax = Line { $line }, column { $column } is not valid JSON ({ $detail }).
settings-unused = The default settings are used. Correct the file, or change a setting in the menu, which keeps this file as settings.damaged.json.
settings-value = "{ $key }" cannot be { $value }, so its default is used. Write { $allowed }.
settings-have-faults = settings.json has an error, shown on exit.

## The notebook

notebook-all = every miss
notebook-uncorrected = not corrected yet
notebook-empty = No misses yet. Each one will be kept here, with your answer and your notes.
notebook-none-shown = No miss fits these filters.
notebook-gone = It cannot be reopened.
notebook-answer = You answered { $answer }.
notebook-no-answer = You gave no answer, or lost the game.
notebook-corrected = You have corrected it since.
notebook-cause = Likely cause: { $name }
notebook-turning-point = The game slipped away in this position.

## The stats

seconds = { $seconds } s
level-of-five = { $level } of 5
stats-overview = Overview
stats-topics = Topics
stats-mistakes = Mistakes
stats-empty = Nothing answered yet. The charts start with your first round.
stats-accuracy = accuracy
stats-median = median time
stats-answered = answered
stats-level = level
stats-best-sprint = best sprint
stats-due = reviews due
stats-topic = topic
stats-level-chart = Level, answer by answer
stats-level-note = Your level is the one at which you get about three in four right, without hints. Puzzle levels are model-labelled, so take it as a rough guide.
stats-no-mistakes = No wrong answer has been traced to a wrong method.
stats-weakest = Weakest topic: { $name }. Enter drills it.
stats-weakest-command = Weakest topic: { $name }. To drill it: { $command }
mistake-name = { $id ->
        [added] Adding the values, in place of xor
        [or] Bitwise or, in place of xor
        [xor-of-sizes] Xoring the sizes, not their values
        [not-mex] Taking the mex wrongly
        [split] Mishandling a split
        [collapsed] Cutting values down to win and lose
        [off-by-one] A table shifted by one cell
        [preperiod] Using a period before it starts
        [normal-play] The normal-play rule, where it does not hold
        [sj-misused] The SJ theorem, where it does not hold
        [wrong-stairs] Xoring the wrong steps or gaps
        [plain-xor] Taking Moore's Nim for Nim
        [limit-ignored] Ignoring the limit on a move
        [ends-at-equal] Ending Euclid's game at equal numbers
        [coin-index] Counting coins from the wrong place
        [plain-product] The ordinary product for the nim product
        [plus-one-outside] Adding 1 after the xor in Hackenbush
        [draw-as-loss] Taking a draw for a loss
        [greedy] Always taking the most
        [label-copied] Aiming for a won position
        [label-every] Wanting every move to win
        [losing-move] A move that does not win
       *[other] { $id }
    }
mock-under-way = A mock contest is running. Choosing this again hands it in.
round-under-way = A round is under way. Choosing this again ends it, and starts another.
mock-your-choice = You chose: { $choice }
lesson-may-help = Ctrl-O opens this topic's lesson.
stats-count = n
stats-mistakes-note = A miss counts here only when its cause was shown by your work, or could hardly be chance.
paused-none = No round was left unfinished.
paused-waits = An unfinished round waits on the menu (Esc), until you answer here.
paused-other-bank = That round used other puzzles. To go on with it: { $command }
paused-gone = That round cannot be opened any more.
paused-not-kept = The round could not be kept for the next start.
paused-unreadable = The unfinished round could not be read, and is kept as { $path }. Its answers are safe in your progress. { $reason }
profile-new = The profile "{ $name }" has no progress yet.
profile-see-list = See "mexdrill profiles".
profile-forgotten = There is no progress without a profile. Did you mean to add --profile?
profile-unnamed = (no profile)
profiles-none = Nobody has answered anything here yet. "mexdrill --profile NAME" starts a profile.
profiles-name = profile
profiles-last = last answer
store-unread = { $path } cannot be read: { $reason }. If it is damaged, "mexdrill stats" with that --profile mends it.
import-other-profile = These attempts were exported by the profile "{ $name }", and are now part of this progress. To report on students without merging them, use "mexdrill class".
mock-own-banks = A mock contest leaves out your banks folder, so that its command gives everyone the same paper. To use those puzzles, add --bank { $folder }, and give your students the same files.
