//! Sends a [`Canvas`] to the GPU: one upload a frame, and one draw call a stretch.

use std::ops::Range;

use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, Pipeline, PipelineParams, RenderingBackend, ShaderError, ShaderMeta, ShaderSource,
    TextureFormat, TextureId, TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};

use crate::batch::{MAX_QUADS, Vertex};
use crate::font::{self, ATLAS_SIZE};
use crate::{Canvas, Mark};

const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

pub struct Renderer {
    pipeline: Pipeline,
    bindings: Bindings,
    size: [f32; 2],
}

impl Renderer {
    /// `pictures` is the premultiplied atlas that [`Canvas::image`] draws from.
    pub fn new(gl: &mut dyn RenderingBackend, pictures: TextureId) -> Result<Self, ShaderError> {
        let indices: Vec<u16> = (0..MAX_QUADS as u16).flat_map(|quad| QUAD.map(|k| quad * 4 + k)).collect();
        let vertices = BufferSource::empty::<[Vertex; 4]>(MAX_QUADS);
        let [width, height] = ATLAS_SIZE.map(u32::from);
        let atlas = TextureParams { format: TextureFormat::Alpha, width, height, ..TextureParams::default() };
        let bindings = Bindings {
            vertex_buffers: vec![gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices)],
            index_buffer: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            images: vec![gl.new_texture_from_data_and_format(&font::atlas(), atlas), pictures],
        };
        Ok(Self { pipeline: pipeline(gl)?, bindings, size: [1.0; 2] })
    }

    /// Frees what it made. The atlas of pictures is the caller's.
    pub fn delete(self, gl: &mut dyn RenderingBackend) {
        gl.delete_buffer(self.bindings.vertex_buffers[0]);
        gl.delete_buffer(self.bindings.index_buffer);
        gl.delete_texture(self.bindings.images[0]);
        gl.delete_pipeline(self.pipeline);
    }

    pub fn upload(&mut self, gl: &mut dyn RenderingBackend, canvas: &Canvas) {
        gl.buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&canvas.quads));
        self.size = canvas.view().size.into();
    }

    /// Draws a stretch of what was uploaded, into a pass that the caller has begun.
    pub fn draw(&self, gl: &mut dyn RenderingBackend, Range { start, end }: Range<Mark>) {
        if end.0 > start.0 {
            gl.apply_pipeline(&self.pipeline);
            gl.apply_bindings(&self.bindings);
            gl.apply_uniforms(UniformsSource::table(&self.size));
            gl.draw((start.0 * QUAD.len()) as i32, ((end.0 - start.0) * QUAD.len()) as i32, 1);
        }
    }
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
    let source =
        ShaderSource::Glsl { vertex: include_str!("flat.vert"), fragment: include_str!("flat.frag") };
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("size", UniformType::Float2)] };
    let shader =
        gl.new_shader(source, ShaderMeta { uniforms, images: vec!["letters".into(), "pictures".into()] })?;
    let attributes = [
        VertexAttribute::new("in_at", VertexFormat::Float2),
        VertexAttribute::new("in_uv", VertexFormat::Float2),
        VertexAttribute::new("in_form", VertexFormat::Float4),
        VertexAttribute::new("in_stroke", VertexFormat::Float1),
        VertexAttribute::new("in_colour", VertexFormat::Byte4),
    ];
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    Ok(gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}
