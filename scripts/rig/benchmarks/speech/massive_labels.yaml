# Ids of MASSIVE rows that no rule catches. Model-labelled from the rows' words alone,
# before any guard existed.
noise:
  says the opposite of its label: [471, 731, 748, 1716, 2628, 3084, 5094, 5284, 5420, 6051]
  asks to switch, labelled as a change of level:
    [664, 666, 852, 960, 1070, 1368, 1641, 1642, 1755, 2371, 2499, 3007, 3009, 3010, 3427, 3519,
     3689, 3793, 3808, 3871, 4072, 4149, 4287, 4369, 4448, 4573, 4701, 4902, 5044, 5045, 5191, 5755]
  asks for some other action:
    [5, 1050, 1086, 1087, 1445, 1659, 1660, 1815, 1816, 1817, 2646, 2710, 2828, 2829, 2836, 2837,
     3454, 3893, 4396, 4497, 4498, 5049, 5346, 5571, 5804, 5957, 6033]
  is a question, a remark or a fragment:
    [212, 340, 497, 530, 609, 958, 1060, 1067, 1068, 1299, 1612, 1916, 2004, 2488, 2513, 2518, 3350,
     4832, 4834, 4954, 5805, 5806, 5807, 6032]
no_call:
  waits for a condition: [514, 677, 678, 679, 1747, 1748, 2175, 7331]
  takes more than one call: [1355, 1988, 2019, 3051, 3053, 5647]
  gives a level on an unknown scale: [2310, 2312, 2313, 3872, 4370, 4622]
