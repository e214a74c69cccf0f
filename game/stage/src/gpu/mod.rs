//! The only part of the stage that talks to GL. It holds nothing that a [`Stage`] cannot give it
//! again, so after a lost context a new [`Renderer`] is all that is needed.

mod buffers;
mod pipelines;

use std::collections::BTreeMap;

use macroquad::miniquad::{
    MipmapFilterMode, PassAction, RenderPass, RenderingBackend, ShaderError, TextureFormat, TextureId,
    TextureParams, UniformsSource,
};

use crate::frame::{Draw, Frame, Layer, Scenery};
use crate::icons::{self, ATLAS_SIZE, CELL_SIZE};
use crate::math::*;
use crate::model::{Detail, Library, ModelId};
use crate::set::Shell;
use crate::{Stage, figure};
use buffers::{GpuMesh, GpuSet, InstanceBuffers};
use pipelines::{Pipelines, Uniforms};

pub struct Renderer {
    pipelines: Pipelines,
    /// Each is sent when it is first drawn.
    models: BTreeMap<(ModelId, Detail), GpuMesh>,
    instances: InstanceBuffers,
    /// A frame shows at most two.
    sets: [GpuSet; 2],
    marks: GpuMesh,
    trails: GpuMesh,
    atlas: TextureId,
    atlas_pass: RenderPass,
    /// What each cell of the atlas holds.
    icons_drawn: Vec<ModelId>,
}

impl Renderer {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let square = TextureParams { width: ATLAS_SIZE, height: ATLAS_SIZE, ..TextureParams::default() };
        let mipmapped =
            TextureParams { mipmap_filter: MipmapFilterMode::Linear, allocate_mipmaps: true, ..square };
        let atlas = gl.new_render_texture(mipmapped);
        let depth = gl.new_render_texture(TextureParams { format: TextureFormat::Depth, ..square });
        Ok(Self {
            pipelines: Pipelines::new(gl)?,
            models: BTreeMap::new(),
            instances: InstanceBuffers::default(),
            sets: [GpuSet::vacant(gl), GpuSet::vacant(gl)],
            marks: GpuMesh::for_flats(gl),
            trails: GpuMesh::for_flats(gl),
            atlas,
            atlas_pass: gl.new_render_pass(atlas, Some(depth)),
            icons_drawn: Vec::new(),
        })
    }

    /// Makes ready for another [`Stage`], whose models have other numbers.
    pub fn forget_models(&mut self, gl: &mut dyn RenderingBackend) {
        std::mem::take(&mut self.models).into_values().for_each(|mesh| mesh.delete(gl));
        self.icons_drawn.clear();
    }

    /// The premultiplied atlas that [`Stage::icon`] points into.
    pub fn icons(&self) -> TextureId {
        self.atlas
    }

    /// Sends what is new in the stage's frame, and draws any new icons. Call it outside a pass.
    pub fn upload(&mut self, gl: &mut dyn RenderingBackend, stage: &Stage) {
        let frame = &stage.frame;
        if !stage.icons.models().eq(self.icons_drawn.iter().copied()) {
            self.draw_icons(gl, stage);
        }
        for scenery in &frame.sceneries {
            let is_shown = |held: &GpuSet| frame.sceneries.iter().any(|shown| held.holds(&shown.set));
            if self.held(scenery).is_none()
                && let Some(spare) = self.sets.iter_mut().find(|held| !is_shown(held))
            {
                spare.load(gl, &scenery.set);
            }
        }
        let mut slot = 0;
        for draw in frame.draws() {
            match draw {
                Draw::Figures { model, detail, instances, .. } => {
                    self.load_model(gl, &stage.kit.library, model, detail);
                    self.instances.fill(gl, slot, instances);
                    slot += 1;
                }
                Draw::Marks => self.marks.refill(gl, &frame.marks),
                Draw::Trails => self.trails.refill(gl, &frame.trails),
                Draw::Scenery { .. } => {}
            }
        }
    }

    /// Draws the uploaded frame, into a pass that the caller has begun with its depth cleared.
    pub fn draw(&self, gl: &mut dyn RenderingBackend, stage: &Stage) {
        let frame = &stage.frame;
        let Some((room, held)) = frame.sceneries.first().and_then(|room| Some((room, self.held(room)?)))
        else {
            return;
        };
        // A veil dims only the set, which leaves the figures as if in a spotlight.
        let shared = Uniforms { fog: Vec4::ZERO, ..uniforms(frame, room) };
        let (mut slot, mut front_begun) = (0, false);
        for draw in frame.draws() {
            match draw {
                Draw::Scenery { scenery, shell, mesh } => {
                    let Some(held) = self.held(scenery) else { continue };
                    gl.apply_pipeline(if shell == Shell::Floor {
                        &self.pipelines.floor
                    } else {
                        &self.pipelines.body
                    });
                    submit(gl, held.mesh(shell, mesh), held.light_map, &uniforms(frame, scenery));
                }
                Draw::Figures { layer, model, detail, instances } => {
                    if layer == Layer::Front && !std::mem::replace(&mut front_begun, true) {
                        gl.clear(None, Some(1.0), None);
                    }
                    self.draw_figures(gl, self.models[&(model, detail)], slot, instances.len(), &shared);
                    slot += 1;
                }
                Draw::Marks => {
                    gl.apply_pipeline(&self.pipelines.marks);
                    submit(gl, self.marks, held.light_map, &shared);
                }
                Draw::Trails => {
                    gl.apply_pipeline(&self.pipelines.trails);
                    submit(gl, self.trails, held.light_map, &shared);
                }
            }
        }
    }

    fn held(&self, scenery: &Scenery) -> Option<&GpuSet> {
        self.sets.iter().find(|held| held.holds(&scenery.set))
    }

    fn load_model(
        &mut self,
        gl: &mut dyn RenderingBackend,
        library: &Library,
        id: ModelId,
        detail: Detail,
    ) -> GpuMesh {
        let load = || GpuMesh::fixed(gl, &figure::mesh(library.model(id, detail)));
        *self.models.entry((id, detail)).or_insert_with(load)
    }

    fn draw_figures(
        &self,
        gl: &mut dyn RenderingBackend,
        mesh: GpuMesh,
        slot: usize,
        count: usize,
        uniforms: &Uniforms,
    ) {
        gl.apply_pipeline(&self.pipelines.figures);
        // The shader samples nothing, but the bindings must name a texture.
        gl.apply_bindings_from_slice(
            &[mesh.vertices, self.instances.get(slot)],
            mesh.indices,
            &[self.sets[0].light_map],
        );
        gl.apply_uniforms(UniformsSource::table(uniforms));
        gl.draw(0, mesh.count, count as i32);
    }

    fn draw_icons(&mut self, gl: &mut dyn RenderingBackend, stage: &Stage) {
        let library = &stage.kit.library;
        let view = Mat4::orthographic_rh_gl(-1.0, 1.0, -1.0, 1.0, -4.0, 4.0);
        let uniforms = Uniforms { view, eye: Vec4::Z * 100.0, yaw: Vec2::Y, ..Uniforms::default() };
        let action = if self.icons_drawn.is_empty() {
            PassAction::clear_color(0.0, 0.0, 0.0, 0.0)
        } else {
            PassAction::Nothing
        };
        gl.begin_pass(Some(self.atlas_pass), action);
        for (cell, model) in stage.icons.models().enumerate() {
            if self.icons_drawn.get(cell) == Some(&model) {
                continue;
            }
            let mesh = self.load_model(gl, library, model, Detail::Fine);
            self.instances.fill(gl, 0, &[icons::figure(library, model).instance]);
            let corner = icons::corner(cell).as_ivec2();
            gl.apply_viewport(corner.x, corner.y, CELL_SIZE as i32, CELL_SIZE as i32);
            // A pipeline switches the scissors on, which keep the clearing to this cell.
            gl.apply_pipeline(&self.pipelines.figures);
            gl.apply_scissor_rect(corner.x, corner.y, CELL_SIZE as i32, CELL_SIZE as i32);
            gl.clear(Some((0.0, 0.0, 0.0, 0.0)), Some(1.0), None);
            self.draw_figures(gl, mesh, 0, 1, &uniforms);
        }
        gl.end_render_pass();
        gl.texture_generate_mipmaps(self.atlas);
        self.icons_drawn = stage.icons.models().collect();
    }
}

fn uniforms(frame: &Frame, scenery: &Scenery) -> Uniforms {
    let (view, map) = (&frame.view, &scenery.set.light_map);
    let density = map.density / map.size.as_vec2();
    Uniforms {
        view: view.matrix * Mat4::from_translation(scenery.offset),
        // Every rhythm in the shaders repeats in four seconds, and small numbers keep sines exact.
        eye: (view.eye - scenery.offset).extend(frame.time % 4.0),
        fog: scenery.set.mood.fog.extend(scenery.veil),
        chart: vec4(map.corner.x, map.corner.y, density.x, density.y),
        movers: scenery.movers,
        yaw: view.yaw.sin_cos().into(),
    }
}

fn submit(gl: &mut dyn RenderingBackend, mesh: GpuMesh, light_map: TextureId, uniforms: &Uniforms) {
    gl.apply_bindings_from_slice(&[mesh.vertices], mesh.indices, &[light_map]);
    gl.apply_uniforms(UniformsSource::table(uniforms));
    gl.draw(0, mesh.count, 1);
}
