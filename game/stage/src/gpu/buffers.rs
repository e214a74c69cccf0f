//! Meshes and sets as the GPU holds them.

use std::rc::{Rc, Weak};

use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend, TextureAccess, TextureId,
    TextureParams, TextureSource,
};

use crate::figure::Instance;
use crate::flats::{FlatVertex, Flats, MAX_FLAT_VERTICES};
use crate::mesh::Mesh;
use crate::set::{Set, Shell};

#[derive(Clone, Copy)]
pub struct GpuMesh {
    pub vertices: BufferId,
    pub indices: BufferId,
    pub count: i32,
}

impl GpuMesh {
    pub fn fixed<V>(gl: &mut dyn RenderingBackend, mesh: &Mesh<V>) -> Self {
        let (vertices, indices) = (BufferSource::slice(&mesh.vertices), mesh.triangles.as_flattened());
        Self {
            vertices: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, vertices),
            indices: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(indices),
            ),
            count: indices.len() as i32,
        }
    }

    pub fn for_flats(gl: &mut dyn RenderingBackend) -> Self {
        let vertices = BufferSource::empty::<FlatVertex>(MAX_FLAT_VERTICES);
        let indices = BufferSource::empty::<u16>(MAX_FLAT_VERTICES * 3);
        Self {
            vertices: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices),
            indices: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Stream, indices),
            count: 0,
        }
    }

    pub fn refill(&mut self, gl: &mut dyn RenderingBackend, flats: &Flats) {
        let indices = flats.mesh.triangles.as_flattened();
        gl.buffer_update(self.vertices, BufferSource::slice(&flats.mesh.vertices));
        gl.buffer_update(self.indices, BufferSource::slice(indices));
        self.count = indices.len() as i32;
    }

    pub fn delete(self, gl: &mut dyn RenderingBackend) {
        gl.delete_buffer(self.vertices);
        gl.delete_buffer(self.indices);
    }
}

/// One buffer for each instanced draw of a frame, as GLES cannot start at an offset.
#[derive(Default)]
pub struct InstanceBuffers(Vec<BufferId>);

impl InstanceBuffers {
    /// Slots are filled in order, from 0.
    pub fn fill(&mut self, gl: &mut dyn RenderingBackend, slot: usize, instances: &[Instance]) {
        let new = |gl: &mut dyn RenderingBackend| {
            let room = BufferSource::empty::<Instance>(instances.len().next_power_of_two().max(16));
            gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room)
        };
        if slot == self.0.len() {
            self.0.push(new(gl));
        } else if gl.buffer_size(self.0[slot]) < size_of_val(instances) {
            gl.delete_buffer(self.0[slot]);
            self.0[slot] = new(gl);
        }
        gl.buffer_update(self.0[slot], BufferSource::slice(instances));
    }

    pub fn get(&self, slot: usize) -> BufferId {
        self.0[slot]
    }
}

/// A place on the GPU for one set at a time.
pub struct GpuSet {
    source: Weak<Set>,
    meshes: [Vec<GpuMesh>; 2],
    pub light_map: TextureId,
}

impl GpuSet {
    pub fn vacant(gl: &mut dyn RenderingBackend) -> Self {
        let params = TextureParams { width: 1, height: 1, ..TextureParams::default() };
        let light_map = gl.new_texture(TextureAccess::Static, TextureSource::Empty, params);
        Self { source: Weak::new(), meshes: Default::default(), light_map }
    }

    pub fn holds(&self, set: &Rc<Set>) -> bool {
        self.source.as_ptr() == Rc::as_ptr(set)
    }

    pub fn load(&mut self, gl: &mut dyn RenderingBackend, set: &Rc<Set>) {
        self.source = Rc::downgrade(set);
        for shell in [Shell::Floor, Shell::Body] {
            let meshes = &mut self.meshes[shell as usize];
            meshes.drain(..).for_each(|mesh| mesh.delete(gl));
            meshes.extend(set.meshes(shell).iter().map(|mesh| GpuMesh::fixed(gl, mesh)));
        }
        let size = set.light_map.size.as_uvec2();
        gl.texture_resize(self.light_map, size.x, size.y, Some(set.light_map.cells.as_flattened()));
    }

    pub fn mesh(&self, shell: Shell, index: usize) -> GpuMesh {
        self.meshes[shell as usize][index]
    }
}
