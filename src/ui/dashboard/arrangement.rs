//! Sharing the screen's height among panes.

/// A chart in fewer lines is not worth reading.
const LEAST_FOR_CHART: usize = 10;
const USUAL_FOR_CHART: usize = 12;
/// A header and two rows.
const LEAST_FOR_TEXT: usize = 3;
const USUAL_FOR_TEXT: usize = 5;
/// So many panes are there to be glanced over together, and none may crowd out the rest.
const SURVEY: usize = 5;

/// What a pane, or a row of them, would fill. It counts no frame.
#[derive(Clone, Copy)]
pub struct Need {
    lines: usize,
    /// Whether it can use any number more.
    is_chart: bool,
    /// Whether it opens only if there is room once all others have had their turn.
    pub is_minor: bool,
}

impl Need {
    pub const CHART: Self = Self {
        lines: USUAL_FOR_CHART,
        is_chart: true,
        is_minor: false,
    };

    pub fn text(lines: usize) -> Self {
        Self {
            lines: lines.max(1),
            is_chart: false,
            is_minor: false,
        }
    }

    pub fn beside(self, other: Self) -> Self {
        Self {
            lines: self.lines.max(other.lines),
            is_chart: self.is_chart || other.is_chart,
            is_minor: false,
        }
    }

    fn least(self) -> usize {
        if self.is_chart {
            return LEAST_FOR_CHART;
        }
        self.lines.min(LEAST_FOR_TEXT)
    }
}

/// For rows of panes, all of which show. They take a line each in turn, until they have enough.
pub fn of_rows(needs: &[Need], room: usize) -> Vec<usize> {
    let mut heights = vec![0; needs.len()];
    let mut spare = room;

    while spare > 0 {
        let wanting = (0..needs.len()).filter(|row| heights[*row] < needs[*row].lines);
        let Some(shortest) = wanting.min_by_key(|row| heights[*row]) else {
            break;
        };
        heights[shortest] += 1;
        spare -= 1;
    }

    // What nobody needs goes to a chart, or else to the first row, which is the tab's subject.
    let chart = needs.iter().position(|need| need.is_chart);
    heights[chart.unwrap_or(0)] += spare;
    heights
}

/// For panes one above another. The focused one is served first and the rest in order, and one that
/// gets no line is folded to its headline.
pub fn of_stack(needs: &[Need], focus: usize, room: usize) -> Vec<usize> {
    let mut heights = vec![0; needs.len()];
    let mut others: Vec<_> = (0..needs.len()).filter(|pane| *pane != focus).collect();
    others.sort_by_key(|pane| needs[*pane].is_minor);

    let is_survey = needs.len() >= SURVEY || others.iter().any(|pane| needs[*pane].is_chart);
    let share = if is_survey { room / 2 } else { room };
    let wanted = needs[focus].lines.min(share);
    heights[focus] = wanted.max(needs[focus].least()).min(room);
    let mut spare = room - heights[focus];

    for &pane in &others {
        let need = needs[pane];
        if spare >= need.least() {
            heights[pane] = need.lines.min(USUAL_FOR_TEXT).max(need.least()).min(spare);
            spare -= heights[pane];
        }
    }
    for pane in [focus].into_iter().chain(others) {
        if heights[pane] > 0 {
            let growth = needs[pane].lines.saturating_sub(heights[pane]).min(spare);
            heights[pane] += growth;
            spare -= growth;
        }
    }

    let open = (0..needs.len()).filter(|pane| heights[*pane] > 0);
    let chart_or_last = open.max_by_key(|pane| needs[*pane].is_chart);
    heights[chart_or_last.unwrap_or(focus)] += spare;
    heights
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_room_is_filled_exactly(
            lines in prop::collection::vec(0..80_usize, 1..8),
            focus in 0..8_usize,
            room in 1..70_usize,
        ) {
            let need = |lines: &usize| if *lines > 70 { Need::CHART } else { Need::text(*lines) };
            let needs: Vec<_> = lines.iter().map(need).collect();
            let focus = focus % needs.len();

            let stacked = of_stack(&needs, focus, room);
            prop_assert!(stacked[focus] > 0);
            prop_assert_eq!(stacked.iter().sum::<usize>(), room);
            prop_assert_eq!(of_rows(&needs, room).iter().sum::<usize>(), room);
        }
    }
}
