# Model-labelled: worked out from the prompts alone, and then settled against the keys.
DEMO101/describing-data/achieved-practice/mean-travel-time: '23.6'
DEMO101/describing-data/achieved-practice/median-hours: '14'
DEMO101/describing-data/achieved-practice/variable-type: A
DEMO101/describing-data/merit-practice/sample-standard-deviation: '4.08'
DEMO101/describing-data/merit-practice/upper-fence: '320'
DEMO101/describing-data/merit-practice/combined-mean: '67.3'
DEMO101/describing-data/excellence-practice/rescale-marks: ['91', '15']
DEMO101/describing-data/excellence-practice/equivalent-mark: '62'
DEMO101/describing-data/excellence-practice/mistyped-maximum: C
DEMO101/study-design/achieved-practice/name-the-method: B
DEMO101/study-design/achieved-practice/stratum-size: '55'
DEMO101/study-design/achieved-practice/find-the-parameter: C
DEMO101/study-design/merit-practice/name-the-bias: B
DEMO101/study-design/merit-practice/non-response-bound: '0.92'
DEMO101/study-design/merit-practice/spot-the-confounder: D
DEMO101/study-design/excellence-practice/scope-of-inference: A
DEMO101/study-design/excellence-practice/adjust-for-the-mix: '0.091'
DEMO101/study-design/excellence-practice/choose-a-design: C
DEMO101/study-design/excellence-task/design-an-experiment: 'Block by coffee habit, assign caffeine or an identical placebo at random within blocks, double blind, with the same conditions, and compare mean reaction times. It can show cause, but only for people like these volunteers.'
DEMO101/sampling-distributions/achieved-practice/error-of-a-mean: '1.08'
DEMO101/sampling-distributions/achieved-practice/error-of-a-proportion: '0.024'
DEMO101/sampling-distributions/achieved-practice/centre-and-spread: ['56', '3']
DEMO101/sampling-distributions/merit-practice/mean-above: '0.0228'
DEMO101/sampling-distributions/merit-practice/proportion-below: '0.0668'
DEMO101/sampling-distributions/merit-practice/mean-within: '0.9876'
DEMO101/sampling-distributions/excellence-practice/shrink-the-error: '1440'
DEMO101/sampling-distributions/excellence-practice/total-load: '0.0062'
DEMO101/sampling-distributions/excellence-practice/which-is-more-extreme: D
DEMO101/confidence-intervals/achieved-practice/margin-of-error: '12.11'
DEMO101/confidence-intervals/achieved-practice/read-an-interval: ['211', '6']
DEMO101/confidence-intervals/achieved-practice/interpret-an-interval: A
DEMO101/confidence-intervals/merit-practice/upper-limit-for-a-mean: '205.8'
DEMO101/confidence-intervals/merit-practice/lower-limit-for-a-proportion: '0.420'
DEMO101/confidence-intervals/merit-practice/change-the-level: '6.57'
DEMO101/confidence-intervals/excellence-practice/size-for-a-mean: '163'
DEMO101/confidence-intervals/excellence-practice/limit-for-a-difference: '2.28'
DEMO101/confidence-intervals/excellence-practice/interval-holds-zero: B
DEMO101/hypothesis-tests/achieved-practice/write-hypotheses: A
DEMO101/hypothesis-tests/achieved-practice/test-statistic: '-0.50'
DEMO101/hypothesis-tests/achieved-practice/make-a-decision: A
DEMO101/hypothesis-tests/merit-practice/two-sided-p-value: '0.3174'
DEMO101/hypothesis-tests/merit-practice/statistic-for-a-proportion: '2.60'
DEMO101/hypothesis-tests/merit-practice/paired-statistic: '1.37'
DEMO101/hypothesis-tests/excellence-practice/many-tests: '0.302'
DEMO101/hypothesis-tests/excellence-practice/false-alarm-share: '60/270'
DEMO101/hypothesis-tests/excellence-practice/significant-but-small: D
DEMO101/hypothesis-tests/excellence-task/review-a-conclusion: 'The p-value is the chance of a difference this large if the app does nothing, not the chance that it does nothing, and not rejecting does not prove no effect. The trial is small and inconclusive: the effect could be from 4 marks worse to 16 better.'
DEMO101/regression/achieved-practice/predict-a-mark: '43'
DEMO101/regression/achieved-practice/find-a-residual: '5'
DEMO101/regression/achieved-practice/strongest-correlation: D
DEMO101/regression/merit-practice/slope-and-intercept: ['2.7', '38.4']
DEMO101/regression/merit-practice/correlation-from-fit: '-0.79'
DEMO101/regression/merit-practice/predict-from-summaries: '547.5'
DEMO101/regression/excellence-practice/towards-the-mean: '37.8'
DEMO101/regression/excellence-practice/largest-standard-error: '0.97'
DEMO101/regression/excellence-practice/diagnose-a-line: B
DEMO101/regression/practice-paper/paper-median: '17'
DEMO101/regression/practice-paper/paper-strata: '25'
DEMO101/regression/practice-paper/paper-standard-error: '1.48'
DEMO101/regression/practice-paper/paper-limit: '64.1'
DEMO101/regression/practice-paper/paper-prediction: '220'
DEMO101/regression/practice-paper/paper-sample-mean: '0.6915'
DEMO101/regression/practice-paper/paper-margin: '0.048'
DEMO101/regression/practice-paper/paper-t-statistic: '-3.58'
DEMO101/regression/practice-paper/paper-p-value: '0.0062'
DEMO101/regression/practice-paper/paper-poll-size: '601'
DEMO101/regression/practice-paper/paper-corrected-mean: '38.83'
DEMO101/regression/practice-paper/paper-coaching: 'The lowest scorers would tend to rise anyway by regression to the mean, and there is no control group, so the small p-value does not show cause. Assign low scorers at random to coaching or none and compare.'
