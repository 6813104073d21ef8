# The course: home, cards, tests and what a round has changed.

track-foundations = Foundations
track-classic = Classic games
track-techniques = Techniques
track-own = Your banks
pane-course = Course
pane-more = More
home-start = Start
home-resume = This round
home-crack = Crack
home-topics = Topics
home-introduction = Intro
home-explore = Explore
home-mock = Mock
home-reviews-due = { $count ->
        [one] 1 review due
       *[other] { $count } reviews due
    }
home-days = { $days } days in a row
home-welcome = Press Enter to start: each idea is explained beside its first question. Nothing is locked, and ! on a unit tests you out of it.
home-course-about = { $count } questions, each picked after your last answer.
home-course-with-reviews = { $count } questions: first what is due for review, then what is new.
home-take-up-about = Go on with the round that you left last time.
home-choose-a-unit = First choose a unit with the arrow keys.
course-nothing-new = Practice, where you are least sure
unit-and-step = { $unit }: { $step }
unit-about = { $about }
    { $standing }
unit-next = Next: { $step }.
unit-needs = It builds on { $units }. You can start anyway.
unit-passed = Passed. To go deeper: { $step }.
unit-complete = Passed, with every extra step.
step-of-level = Level { $level }
step-extra = extra
preview-unit = Enter practises it, Ctrl-O opens its lesson, and ! tests you out of it. Three marks pass a unit; the fourth is for its extra steps.
bar-test-out = test out
key-test-out = Pass the unit with a short test, if you know it already
key-crack = Crack a game; on a technique's unit, its problems

card-example = Example
heading-easier = Easier: { $heading }
heading-back = One step back: { $heading }
test-title = Unit test
test-of = Test { $number } of { $count }
test-passed = You have tested out of this unit.
test-failed = One miss ends the test. Practise the unit, or take the test again from the map.

summary-same-step = Questions { $numbers } missed the same idea: { $name }.
summary-unit-passed = { $name }: passed
summary-unit-begun = { $name }: under way
summary-unit-learnt = { $name }: learnt { $steps }
summary-more-units = and { $count } more on the map
summary-level = Your level: { $before } → { $after }.
summary-next = Next up is { $next }.
summary-go-on = Go on with the course
summary-practise-unit = Practise this unit

lesson-answer = Press Enter to answer, or → to read on.
lesson-ladder = Press / for contest problems to crack: { $name }.
bar-ladder = problems
key-ladder = Open this technique's problems on the ladder
bar-read-on = read on
key-read-on = Go back to the page, which now says why

setting-progress = Progress
setting-keep = Keep
setting-reset = Start afresh
setting-progress-about = To start the course afresh, press → and then Enter. A backup is kept.
setting-reset-confirm = Enter clears the map, your level, your mistakes and any unfinished round. A backup is kept.
reset-done = Your progress is reset. To get it back, run: { $command }
reset-nothing = There is no progress to reset.
unit-needs-many = It builds on { $name } and { $more } more, but you can start now.
test-over = Test over
