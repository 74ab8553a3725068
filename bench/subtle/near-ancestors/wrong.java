// Witness: ordered([5, 1, null, null, 2, null, 3, null, 6]) = false
class Solution {
    public boolean ordered(TreeNode root) {
        if (root == null) return true;
        TreeNode below = root.left, above = root.right;
        for (int depth = 0; depth < 3; depth++) {
            if (below != null && below.val >= root.val) return false;
            if (above != null && above.val <= root.val) return false;
            if (below != null) below = below.right;
            if (above != null) above = above.left;
        }
        return ordered(root.left) && ordered(root.right);
    }
}
