type: task
title: 'Task: which phone plan?'
minutes: 8
text: Write your answer. Then use the guide to mark it yourself.
questions:
  - slug: phone-plans
    type: written
    variables:
      f: { from: 10, to: 18 }
      n: { from: 7, to: 12 }
    stem: |
      Plan A costs \$<<f>> a month, plus \$2 for each gigabyte (GB) of data. Plan B costs \$5 for each GB, with no other cost.

      Nikau uses <<n>> GB a month. He says, "Plan B is cheaper for me, because it has no monthly fee." Is he right? Use numbers to say why.
    guide:
      - grade: Meets the standard
        criteria: Finds \$<<f + 2 n>> for Plan A and \$<<5 n>> for Plan B, and uses them to say that Nikau is wrong.
    hints:
      - Work out one month on each plan. Then compare.
    solution: Nikau is wrong. Plan A costs <<f>> + <<n>> × 2 = \$<<f + 2 n>>. Plan B costs <<n>> × 5 = \$<<5 n>>. So Plan A is \$<<3 n - f>> cheaper for him.
