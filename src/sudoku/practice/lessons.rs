//! How to look for each technique. Why it works is in its `Technique`, which hints show too.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    /// The technique's, as hints give it.
    pub name: &'static str,
    pub family: &'static str,
    pub how_to_find: &'static str,
}

/// By family, and the easier first.
pub fn lessons() -> impl Iterator<Item = Lesson> {
    FAMILIES.iter().flat_map(|&(family, members)| {
        members.iter().map(move |&(name, how_to_find)| Lesson { name, family, how_to_find })
    })
}

type Family = (&'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const FAMILIES: &[Family] = &[
    ("Singles", &[
        ("Last cell", "Look for a row, column or box with one blank. Count from 1 to 9 to find the digit that it lacks."),
        ("Hidden single", "Take a digit that is already placed several times, and follow its rows and columns into a box that lacks it. If they leave one blank, it goes there. Then try the same along a row or a column."),
        ("Naked single", "Choose a blank where a crowded row, column and box meet. Count from 1 to 9, and look for each digit in all three. If only one is nowhere to be seen, write it."),
    ]),
    ("Boxes and lines", &[
        ("Direct pointing", "Find a box where a digit’s places all lie on one line. Follow that line into the next boxes as if the digit were already placed, and look for one with a single place left."),
        ("Pointing", "Go through a box digit by digit. When a digit’s two or three places line up, follow that line out of the box, and remove the digit along it."),
        ("Claiming", "Go along a row or column digit by digit. When a digit’s places all fall in one box, remove it from the other two lines of that box."),
    ]),
    ("Pairs, triples and quads", &[
        ("Direct hidden pair", "Find two digits that fit only the same two cells of a row, column or box. Count those cells as taken, and look for a third digit that now has one place there."),
        ("Direct hidden triple", "Find three digits that fit only the same three cells of a row, column or box. Count those cells as taken, and look for a fourth digit that now has one place there."),
        ("Naked pair", "Look at the cells with two candidates, for two that match and share a row, column or box. Remove both digits from the other cells there."),
        ("Hidden pair", "In a row, column or box, note the digits that have just two places. If two of them have the same two, remove every other candidate from those cells."),
        ("Naked triple", "Among the cells of a row, column or box with two or three candidates, find three that use only three digits, such as 12, 23 and 13. Remove those digits from the other cells there."),
        ("Hidden triple", "In a row, column or box with many blanks, note the digits that have two or three places. If three of them keep to the same three cells, remove every other candidate from those cells."),
        ("Naked quad", "In a row, column or box that is nearly empty, start from the cells with the fewest candidates, and find four that use only four digits. Remove those digits from the other cells there."),
        ("Hidden quad", "Look at a row, column or box with no digit placed, and note the digits that have at most four places. If four of them keep to the same four cells, remove every other candidate from those cells."),
    ]),
    ("Fish", &[
        ("X-wing", "Take one digit, and find two rows where it has two places, in the same two columns. Remove it from the rest of those columns. Then try the same from the columns."),
        ("Swordfish", "Take one digit, and note the rows where it has two or three places. If three of them keep to the same three columns, remove it from the rest of those columns. Then try the same from the columns."),
        ("Jellyfish", "Take a digit that is hardly placed, and note the rows where it has at most four places. If four of them keep to the same four columns, remove it from the rest of those columns. Then try the same from the columns."),
    ]),
    ("Strong links", &[
        ("Skyscraper", "Take one digit, and find two rows, or two columns, where it has two places each and one end of each lines up. Remove it from any cell that sees both of the other ends."),
        ("Two-string kite", "Take one digit, and find a row and a column where it has two places each, with one end of each in the same box. Remove it from the cell that sees both of the other ends."),
        ("Two strong links", "Take one digit, and find a box where it has two places. Look for another box or a line with two places, one of which sees one of the first. Remove the digit from any cell that sees both far ends."),
        ("Two grouped strong links", "Look as for a skyscraper or a kite, but let one end be a group: two or three places where a box and a line cross. A cell sees a group only if it sees all of it. Remove the digit from any cell that sees both far ends."),
        ("Three strong links", "Take one digit, and mark each row, column and box where it has two places. Join three of these, so that an end of each sees the start of the next. Remove the digit from any cell that sees both far ends."),
        ("Three grouped strong links", "Join three strong links of one digit end to start, and let an end be a group: two or three places where a box and a line cross. Remove the digit from any cell that sees the whole of both far ends."),
    ]),
    ("Wings", &[
        ("XY-wing", "Take a cell with two candidates, X and Y. Among the cells that it sees, look for one with XZ and one with YZ. Remove Z from any cell that sees both of those."),
        ("XYZ-wing", "Take a cell with three candidates, XYZ. Look for XZ in its box, and YZ along its row or column. Remove Z from the cells of that box that see all three."),
        ("WXYZ-wing", "Find three cells of a row, column or box with four digits between them, and then a cell with just two of those, X and Z, that sees all their Xs. Remove Z from any cell that sees every Z in the four."),
        ("VWXYZ-wing", "Find four cells of a row, column or box with five digits between them, and then a cell with just two of those, X and Z, that sees all their Xs. Remove Z from any cell that sees every Z in the five."),
    ]),
    ("Uniqueness", &[
        ("Unique rectangle", "Find two cells with the same two candidates on one line, and complete a rectangle that lies in two boxes and has both digits at every corner. Some other candidate at a corner must be true: see what that rules out."),
        ("Unique loop", "Find several cells with the same two candidates, and follow them round a loop of six or eight that has two cells in each of its rows, columns and boxes. Some other candidate in the loop must be true: see what that rules out."),
        ("BUG", "Look for it when nearly every blank has two candidates. In a cell that has more, the spare one is the digit with three places in its row, column or box. One of the spare candidates is true."),
    ]),
    ("Chains", &[
        ("X-chain", "Take one digit, and mark each row, column and box where it has two places. Suppose one place false, and go on by turns, true and false. Stop on a true one, and remove the digit from any cell that sees both ends."),
        ("XY-chain", "Start at a cell with two candidates, and suppose that it is not Z. Go from each such cell to one that its digit settles, until one comes out as Z. Remove Z from any cell that sees both ends."),
        ("Alternating chain", "Suppose a candidate false. Go on through cells with two candidates and digits with two places, true and false by turns. At each true one, look for a candidate that clashes with both it and the start."),
        ("Cell forcing chains", "Take a cell with few candidates, and follow what each in turn would force. Whatever comes out the same every time is so."),
        ("Unit forcing chains", "Take a digit with few places in a row, column or box, and follow what each place in turn would force. Whatever comes out the same every time is so."),
        ("Contradiction chain", "Choose a candidate that would settle much, suppose it true or false, and follow the singles. If a cell is left with no digit, or a digit with no place, the opposite holds."),
    ]),
];
