//! The shaders, and what they are fed. All are GLSL 100, within WebGL 1's least limits for
//! uniforms and varyings; figures take 15 of the 16 attributes that instancing GPUs have.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, RenderingBackend, ShaderError, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, VertexAttribute, VertexFormat, VertexStep,
};

use crate::math::*;
use crate::set::{MOVER_VECTORS, Movers};

const COMMON_VERT: &str = include_str!("shaders/common.vert");
const COMMON_FRAG: &str = include_str!("shaders/common.frag");
const SHINE_VERT: &str = include_str!("shaders/shine.vert");
const SHINE_FRAG: &str = include_str!("shaders/shine.frag");
const FLAT_VERT: &str = include_str!("shaders/flat.vert");
const FLAT_FRAG: &str = include_str!("shaders/flat.frag");

const INSTANCE: [&str; 11] =
    ["row0", "row1", "row2", "tint", "outline", "part1", "part2", "part3", "part4", "part5", "part6"];

/// As `common.vert` explains them, and in the order of [`uniforms`]. Every shader shares them.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Uniforms {
    pub view: Mat4,
    pub eye: Vec4,
    pub fog: Vec4,
    pub chart: Vec4,
    pub movers: Movers,
    pub yaw: Vec2,
}

fn uniforms() -> UniformBlockLayout {
    let uniforms = vec![
        UniformDesc::new("view", UniformType::Mat4),
        UniformDesc::new("eye", UniformType::Float4),
        UniformDesc::new("fog", UniformType::Float4),
        UniformDesc::new("chart", UniformType::Float4),
        UniformDesc::new("movers", UniformType::Float4).array(MOVER_VECTORS),
        UniformDesc::new("yaw", UniformType::Float2),
    ];
    UniformBlockLayout { uniforms }
}

pub struct Pipelines {
    pub floor: Pipeline,
    pub body: Pipeline,
    pub figures: Pipeline,
    pub marks: Pipeline,
    pub trails: Pipeline,
}

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        use VertexFormat::{Byte4, Float3, Float4};
        let each_vertex = |list: &[(&'static str, VertexFormat)]| -> Vec<_> {
            list.iter().map(|&(name, format)| VertexAttribute::new(name, format)).collect()
        };
        let set = each_vertex(&[("at", Float3), ("normal", Byte4), ("colour", Byte4), ("rig", Byte4)]);
        let flat = each_vertex(&[("at", Float3), ("disc", Float4), ("colour", Byte4)]);
        let mut figure =
            each_vertex(&[("at", Float3), ("joint", Float4), ("normal", Byte4), ("colour", Byte4)]);
        figure.extend(INSTANCE.map(|name| VertexAttribute::with_buffer(name, Float4, 1)));

        let floor = [include_str!("shaders/floor.vert"), include_str!("shaders/floor.frag")];
        let body = format!(
            "#define MOVER_VECTORS {MOVER_VECTORS}\n{SHINE_VERT}{}",
            include_str!("shaders/body.vert")
        );
        let figures = [SHINE_VERT, include_str!("shaders/figure.vert")].concat();
        Ok(Self {
            floor: pipeline(gl, floor, &set, opaque())?,
            body: pipeline(gl, [&body, SHINE_FRAG], &set, opaque())?,
            figures: pipeline(gl, [&figures, SHINE_FRAG], &figure, opaque())?,
            marks: pipeline(
                gl,
                [FLAT_VERT, &format!("#define ON_FLOOR\n{FLAT_FRAG}")],
                &flat,
                see_through(),
            )?,
            trails: pipeline(gl, [FLAT_VERT, FLAT_FRAG], &flat, see_through())?,
        })
    }
}

fn opaque() -> PipelineParams {
    PipelineParams {
        depth_write: true,
        depth_test: Comparison::LessOrEqual,
        cull_face: CullFace::Back,
        ..PipelineParams::default()
    }
}

/// miniquad cannot test depth without writing it, so these do neither.
fn see_through() -> PipelineParams {
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    PipelineParams { color_blend: Some(over), ..PipelineParams::default() }
}

fn pipeline(
    gl: &mut dyn RenderingBackend,
    [vertex, fragment]: [&str; 2],
    attributes: &[VertexAttribute],
    params: PipelineParams,
) -> Result<Pipeline, ShaderError> {
    let (vertex, fragment) = ([COMMON_VERT, vertex].concat(), [COMMON_FRAG, fragment].concat());
    let meta = ShaderMeta { uniforms: uniforms(), images: vec!["light_map".into()] };
    let shader = gl.new_shader(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, meta)?;
    let each_instance = BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() };
    Ok(gl.new_pipeline(&[BufferLayout::default(), each_instance], attributes, shader, params))
}
