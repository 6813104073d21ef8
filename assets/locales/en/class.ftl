class-unread = { $file } was left out. { $reason }
class-folder-empty = This folder has no files.
class-file-empty = { $file } has no attempts. Either nothing was answered, or it was exported without the student's --profile.
class-nobody = There is nobody to report on. Each student sends what "mexdrill export > NAME.jsonl" writes, or practises here with --profile NAME.
class-unnamed-left-out = What was answered here with no profile is left out. To add it, give a file from "mexdrill export" as well.
class-same-profile = { $first } and { $second } both have the profile "{ $name }", so they count as one student.
class-shared-sitting = "{ $first }" and "{ $second }" have the very same sitting. One file may be a copy of the other.
class-paper = Paper { $fingerprint }, sat by { $students ->
        [one] one student
       *[other] { $students } students
    }
class-student = student
class-score = score
class-blank = blank
class-time = time
class-date = date
class-paper-column = paper
class-retake = retake
class-legend-of-marks = ✓ right, ✗ wrong, · blank.
class-legend = ✓ right, ✗ wrong, · blank. The totals leave out retakes.
class-absent = Not known to have sat it: { $names }.
class-hardest = The hardest questions:
class-question = Q{ $number }  { $topic }, level { $level }: { $right } right, { $wrong } wrong, { $blank } blank.
class-question-unanswered = Q{ $number }  Nobody answered it.
class-wrong-answer = { $count } students answered "{ $answer }".
class-other-sittings = Other mock contests
class-older-release = A ? marks a sitting from an older release, which did not note its paper: more blanks may follow.
class-students = Students
class-students-note = These cover all their practice, but no retry or retake. Accuracy counts a blank as a miss.
class-mistakes = Commonest mistakes
class-mistake = { $name }: { $students ->
        [one] one student
       *[other] { $students } students
    }, { $count ->
        [one] once
       *[other] { $count } times
    }
class-needs = Who needs which unit
class-need = { $unit }: { $names }
class-needy = { $name } ({ $right }/{ $count })
class-topic-unknown = None of your banks has this topic. Add its bank with --bank.
class-needs-note = In brackets: right answers among their latest first tries in the unit. A student who has a profile adds --profile NAME to the command.
class-no-needs = Nobody's answers show a weak unit.
class-total = right
class-interrupted = interrupted
class-first-tries = first tries
class-correct = right
