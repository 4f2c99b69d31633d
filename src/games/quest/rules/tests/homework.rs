use super::*;

impl Example {
    fn at_desk() -> Self {
        Self::with(Action {
            minutes: 80,
            ..special(Special::Homework)
        })
    }

    fn homework(&self) -> Option<&Homework> {
        match &self.playing.phase {
            Phase::Homework(homework) => Some(homework),
            _ => None,
        }
    }

    fn right_way(&self) -> Direction {
        let Puzzle::Trace(trace) = &self.homework().unwrap().puzzle else {
            panic!("this is not a program");
        };
        trace.next_step().unwrap()
    }

    fn answer_wrongly(&mut self) -> &mut Self {
        let wrong = Direction::ALL
            .into_iter()
            .find(|&way| way != self.right_way());
        self.play(Move::Answer(Answer::Go(wrong.unwrap())))
    }

    /// Until the puzzle is solved, or the dog barks.
    fn answer_rightly(&mut self) -> &mut Self {
        while self.homework().is_some_and(|homework| !homework.is_barking) {
            self.play(Move::Answer(Answer::Go(self.right_way())));
        }
        self
    }
}

#[test]
fn each_part_takes_the_desks_time_and_a_mistake_ten_minutes_more() {
    let mut game = Example::at_desk();
    game.set_level(Need::DogFood, 100)
        .play(Move::Use)
        .answer_wrongly();
    assert_eq!(game.answer_rightly().said(), "It runs! Essay has 1 to go.");
    assert_eq!(game.minutes_spent(), 90);
    game.play(Move::GoOn).play(Move::Use);
    assert_eq!(game.answer_rightly().said(), "Essay is handed in!");
    assert_eq!(game.playing.week.marks(&game.world.story).homework, 100);
    assert!(
        game.play(Move::GoOn)
            .play(Move::Use)
            .said()
            .starts_with("Nothing is due")
    );
}

#[test]
fn a_tired_or_hungry_student_cannot_study() {
    let can_study = |need, percent| {
        let mut game = Example::at_desk();
        game.set_level(need, percent)
            .play(Move::Use)
            .homework()
            .is_some()
    };
    assert!(can_study(Need::Energy, 15) && !can_study(Need::Energy, 14));
    assert!(can_study(Need::Food, 10) && !can_study(Need::Food, 9));
}

#[test]
fn a_wanting_dog_barks_once_and_that_costs_twenty_five_minutes() {
    let mut game = Example::at_desk();
    game.set_level(Need::DogPlay, 34)
        .play(Move::Use)
        .answer_rightly();
    assert!(game.homework().unwrap().is_barking);
    assert_eq!(
        game.answer_wrongly().minutes_spent(),
        25,
        "no answer counts meanwhile"
    );
    assert!(
        game.play(Move::GoOn)
            .answer_rightly()
            .said()
            .starts_with("It runs!")
    );
}

#[test]
fn midnight_ends_a_puzzle() {
    let mut game = Example::at_desk();
    game.playing.week.minute = 24 * HOUR - 5;
    assert!(game.play(Move::Use).answer_wrongly().report().stayed_up);
}

#[test]
fn bits_that_add_up_to_too_much_are_a_mistake() {
    let mut game = Example::at_desk();
    game.play(Move::Use);
    let Phase::Homework(homework) = &mut game.playing.phase else {
        panic!("there is no puzzle");
    };
    homework.puzzle = Puzzle::Bits(Bits {
        width: 4,
        target: 10,
        value: 0,
        cursor: 3,
    });
    let flip = Move::Answer(Answer::Confirm);
    let right = Move::Answer(Answer::Go(Direction::Right));
    assert_eq!(game.play(flip).minutes_spent(), 0);
    assert_eq!(game.play(right).play(flip).minutes_spent(), 10);
    assert!(
        game.play(flip)
            .play(right)
            .play(flip)
            .said()
            .starts_with("It runs!")
    );
}
