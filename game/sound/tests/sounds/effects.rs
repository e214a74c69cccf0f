use std::time::Duration;

use content::Pack;
use laststop_sound::{Clip, Cue, Mixer, SAMPLE_RATE, Sounds};

fn built_in() -> Sounds {
    Sounds::load(&Pack::built_in()).unwrap()
}

fn with_tap(recipe: &'static str) -> Result<Sounds, String> {
    let mut pack = Pack::built_in();
    pack.insert("sounds/tap.toml", recipe.as_bytes());
    Sounds::load(&pack).map_err(|error| error.to_string())
}

fn peak(samples: &[i16]) -> f32 {
    samples.iter().map(|&sample| f32::from(sample).abs()).fold(0.0, f32::max) / f32::from(i16::MAX)
}

#[test]
fn every_sound_is_audible_has_headroom_and_starts_and_ends_without_a_click() {
    let sounds = built_in();
    for &cue in Cue::ALL {
        for Clip { samples, .. } in sounds.takes(cue) {
            assert!((0.05..=0.6).contains(&peak(samples)), "{cue:?}");
            assert!(peak(&samples[..4]) < 0.005 && peak(&samples[samples.len() - 20..]) < 0.001, "{cue:?}");
            let mean = samples.iter().map(|&sample| f32::from(sample)).sum::<f32>() / samples.len() as f32;
            assert!(mean.abs() < 0.005 * f32::from(i16::MAX), "{cue:?} is off centre");
        }
    }
}

#[test]
fn a_note_has_the_pitch_that_its_recipe_names() {
    let sounds =
        with_tap("volume = 0.5\n[[layer]]\nwave = 'sine'\npitch = 220\nnotes = [12]\nhold = 1.1\ndecay = 0")
            .unwrap();
    let second = &sounds.takes(Cue::Tap)[0].samples[1000..][..SAMPLE_RATE as usize];
    assert_eq!(second.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count(), 440);
}

#[test]
fn a_burst_of_cues_sounds_once_and_the_next_is_another_take() {
    let mut sounds = built_in();
    let burst: Vec<_> = (0..10).filter_map(|_| sounds.cue(Cue::Coin, Duration::ZERO).cloned()).collect();
    assert_eq!(burst.len(), 1);
    let next = sounds.cue(Cue::Coin, Duration::from_secs(1)).unwrap();
    assert!(next.id != burst[0].id && next.samples != burst[0].samples);
}

#[test]
fn everything_at_once_stays_in_range_and_dies_away() {
    let (sounds, mut mixer) = (built_in(), Mixer::default());
    Cue::ALL.iter().for_each(|&cue| mixer.play(sounds.takes(cue)[0].clone(), 1.0));
    let mut out = vec![0.0; 5 * SAMPLE_RATE as usize];
    out.chunks_mut(441).for_each(|chunk| mixer.fill(chunk));
    assert!((0.7..1.0).contains(&out.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()))));
    assert!(out[4 * SAMPLE_RATE as usize..].iter().all(|&sample| sample == 0.0));
}

#[test]
fn a_bad_recipe_is_refused_with_its_line_and_cause() {
    let error = with_tap("volume = 0.2\n[[layer]]\nwave = 'saw'\npitch = nan\ndecay = 0.1").err().unwrap();
    assert_eq!(error, "sounds/tap.toml:4: a pitch must be from 20 to 12000");
    let error = with_tap("volume = 0.2\nlayer = []").err().unwrap();
    assert_eq!(error, "sounds/tap.toml: there must be from 1 to 8 layers");
}
