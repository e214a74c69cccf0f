//! The game's icon, at any size.

use anyhow::Result;
use color_quant::NeuQuant;
use image::codecs::png::{CompressionType, FilterType as PngFilter, PngEncoder};
use image::imageops::FilterType;
use image::{DynamicImage, RgbaImage};

/// Whatever matters in it lies within the circle that a launcher's mask always leaves.
const MASTER: &[u8] = include_bytes!("../../art/icon.png");
/// As shares of the side: what a rounded icon loses at each edge, and the radius of its corners.
const MARGIN: f32 = 0.1;
const RADIUS: f32 = 0.22;

#[derive(Clone, Copy)]
pub enum Crop {
    /// An opaque square, for a system that cuts its own shape from it.
    Full,
    /// Closer, and with clear corners.
    Rounded,
}

pub fn png(size: u32, crop: Crop) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Best, PngFilter::Adaptive);
    draw(size, crop)?.write_with_encoder(encoder)?;
    Ok(file)
}

/// In 256 colours, at a third of the size, for where bytes count.
pub fn small_png(size: u32, crop: Crop) -> Result<Vec<u8>> {
    let (pixels, mut file) = (draw(size, crop)?.into_rgba8(), Vec::new());
    let palette = NeuQuant::new(1, 256, &pixels);
    let indices: Vec<_> = pixels.pixels().map(|pixel| palette.index_of(&pixel.0) as u8).collect();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.set_palette(palette.color_map_rgb());
    if matches!(crop, Crop::Rounded) {
        encoder.set_trns(palette.color_map_rgba().into_iter().skip(3).step_by(4).collect::<Vec<_>>());
    }
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(file)
}

fn draw(size: u32, crop: Crop) -> Result<DynamicImage> {
    let master = image::load_from_memory(MASTER)?;
    let scaled = |image: DynamicImage| image.resize_exact(size, size, FilterType::Triangle);
    Ok(match crop {
        Crop::Full => scaled(master).into_rgb8().into(),
        Crop::Rounded => {
            let margin = (master.width() as f32 * MARGIN) as u32;
            let side = master.width() - 2 * margin;
            rounded(scaled(master.crop_imm(margin, margin, side, side)).into_rgba8()).into()
        }
    })
}

fn rounded(mut icon: RgbaImage) -> RgbaImage {
    let (half, radius) = (icon.width() as f32 / 2.0, icon.width() as f32 * RADIUS);
    let into_corner = |at: u32| ((at as f32 + 0.5 - half).abs() - (half - radius)).max(0.0);
    for (x, y, pixel) in icon.enumerate_pixels_mut() {
        let cover = radius + 0.5 - into_corner(x).hypot(into_corner(y));
        pixel[3] = (cover.clamp(0.0, 1.0) * 255.0) as u8;
    }
    icon
}
