type: task
title: 'Task: choosing a bull'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: choosing-a-bull
    type: written
    stem: A recessive allele (d) causes a disease in calves. A healthy bull had an affected full sister, and both of his parents were healthy. Evaluate using the pedigree, breeding records and a DNA test to decide whether to breed from him.
    guide:
      - grade: Achieved
        criteria: Gives the sister as dd and the parents as Dd.
      - grade: Merit
        criteria: Explains why the bull could be DD or Dd.
      - grade: Excellence
        criteria: Compares the certainty of the methods and justifies a breeding decision.
    hints:
      - Start with the sister, then rule out one box.
    solution: |-
      The sister is dd, so both healthy parents are Dd. The bull is not dd, so he has a 2 in 3 chance of being a carrier. The pedigree can say no more.

      One affected calf would show that he is Dd, but healthy calves would not prove DD. This is also slow, and risks sick calves. A DNA test detects d directly, so it is best. If he is DD he can be used freely. If he is Dd, he should be mated only with cows that test as DD.
