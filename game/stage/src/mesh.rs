//! Indexed triangles, as the GPU takes them.

/// WebGL keeps the last 16-bit index for itself.
const MAX_VERTICES: usize = u16::MAX as usize;

#[derive(Debug)]
pub struct Mesh<V> {
    pub vertices: Vec<V>,
    pub triangles: Vec<[u16; 3]>,
}

impl<V> Default for Mesh<V> {
    fn default() -> Self {
        Self { vertices: Vec::new(), triangles: Vec::new() }
    }
}

impl<V> Mesh<V> {
    /// Empty, with memory for as many vertices as it can index.
    pub fn roomy() -> Self {
        Self { vertices: Vec::with_capacity(MAX_VERTICES), triangles: Vec::with_capacity(MAX_VERTICES * 2) }
    }

    pub fn has_room_for(&self, vertices: usize) -> bool {
        self.vertices.len() + vertices <= MAX_VERTICES
    }

    /// The triangles count from the first of these vertices.
    pub fn extend(
        &mut self,
        vertices: impl IntoIterator<Item = V>,
        triangles: impl IntoIterator<Item = [u16; 3]>,
    ) {
        let first = self.vertices.len() as u16;
        self.vertices.extend(vertices);
        self.triangles.extend(triangles.into_iter().map(|triangle| triangle.map(|index| first + index)));
    }

    pub fn clear(&mut self) {
        self.vertices.clear();
        self.triangles.clear();
    }
}
