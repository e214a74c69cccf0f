use content::Pack;
use laststop_sound::{Band, Direction, SAMPLE_RATE, Tension};

const SECOND: usize = SAMPLE_RATE as usize;

/// A band that knows one more piece, `test`, on a plain sine at a bar a second.
fn with_parts(parts: &[&str]) -> Result<Band, String> {
    let mut pack = Pack::built_in();
    let parts: String =
        parts.iter().map(|part| format!("[[part]]\ninstrument = 'sine'\nlevel = 1\n{part}\n")).collect();
    pack.insert("music/test.toml", format!("tempo = 240\nbeats = 4\necho = 0\n{parts}").into_bytes());
    pack.insert(
        "instruments/sine.toml",
        &b"sustains = true\n[[layer]]\nwave = 'sine'\npitch = 440\ndecay = 0"[..],
    );
    Band::load(&pack).map_err(|error| error.to_string())
}

fn play(band: &mut Band, piece: &str, tension: Tension, samples: usize) -> Vec<f32> {
    let mut out = vec![0.0; samples];
    band.play(Some(Direction { piece, tension }), &mut out);
    out
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn every_piece_is_audible_leaves_room_for_effects_and_swells_with_the_tension() {
    let pack = Pack::built_in();
    for piece in Band::load(&pack).unwrap().pieces() {
        let [calm, climax] = [Tension::Calm, Tension::Climax]
            .map(|tension| play(&mut Band::load(&pack).unwrap(), piece, tension, 5 * SECOND));
        assert!(loudness(&calm) > 0.015, "{piece}");
        assert!(climax.iter().all(|sample| sample.abs() < 0.4), "{piece}");
        assert!(piece == "home" || loudness(&climax) > 1.2 * loudness(&calm), "{piece}");
    }
}

#[test]
fn notes_have_their_pitch_and_their_time_and_come_round_again() {
    let mut band = with_parts(&["notes = 'a3 | - . | c#5 eb4'"]).unwrap();
    let out = play(&mut band, "test", Tension::Calm, 4 * SECOND);
    let halves = out.chunks(SECOND / 2).map(cycles);
    for (heard, hertz) in halves.zip([220, 220, 220, 0, 554, 311, 220, 220]) {
        assert!(heard.abs_diff(hertz / 2) <= 2, "{heard} cycles in half a second of {hertz} Hz");
    }
}

#[test]
fn the_size_of_the_slices_makes_no_difference() {
    let part = ["notes = 'a4 c5+e5 . g4 - d5 x'"];
    let whole = play(&mut with_parts(&part).unwrap(), "test", Tension::Calm, 2 * SECOND);
    let mut band = with_parts(&part).unwrap();
    let sliced = (1..420).flat_map(|size| play(&mut band, "test", Tension::Calm, size));
    assert!(sliced.zip(whole).all(|(one, other)| (one - other).abs() < 0.005));
}

#[test]
fn a_part_plays_only_at_its_tensions() {
    let part = ["from = 'fight'\nuntil = 'danger'\nnotes = 'a4'"];
    let heard = Tension::ALL
        .map(|tension| loudness(&play(&mut with_parts(&part).unwrap(), "test", tension, SECOND)) > 0.01);
    assert_eq!(heard, [false, true, true, false]);
}

#[test]
fn a_halt_fades_out_and_the_piece_goes_on_from_there() {
    let mut band = with_parts(&["notes = 'a3 | - | a5 | -'"]).unwrap();
    let mut out = play(&mut band, "test", Tension::Calm, SECOND * 3 / 2);
    let mut halt = vec![1.0; 3 * SECOND];
    band.play(None, &mut halt);
    assert!(band.is_silent() && halt[SECOND..].iter().all(|&sample| sample == 0.0));
    let resumed = play(&mut band, "test", Tension::Calm, SECOND);
    assert!(cycles(&resumed).abs_diff(880) <= 2);
    out.extend(halt.into_iter().chain(resumed));
    assert!(out.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.03), "it clicks");
}

#[test]
fn a_bad_piece_is_refused_with_its_line_and_cause() {
    let refusal = |notes: &str| with_parts(&[&format!("notes = '{notes}'")]).err().unwrap();
    assert_eq!(refusal("a4 | c4 h2"), "music/test.toml:7: bar 2: `h2` is not a note such as c4, f#3 or bb5");
    assert_eq!(refusal(" | "), "music/test.toml:7: there must be from 1 to 64 bars");
}
